import { maxBowlers } from '../../../shared/limits'
import { minuteMs } from '../../../shared/time'
import { perform, refuse, type Caller, type Policy } from '../../ipc'
import { laneKinds, type SquadOnLane } from '../lanes'
import type { ConsolesContext } from './context'
import { deskCallsTable, newcomersOf, type DeskCallRow, type Newcomer, type Reason } from './rows'

/** Calls from the lanes. One that asks for a game, bowlers or time is a request, which the desk can grant. */
export function createCalls({ lanes, billing, rows, store, clock, unjournalled }: ConsolesContext) {
  /** How much a squad has of what it asks for. Null for a call that only wants someone to come. */
  function amountOf(squad: SquadOnLane, reason: Reason): number | null {
    if (reason === 'game') return squad.game.number
    if (reason === 'bowler') return squad.bowlers.filter(({ presence }) => presence !== 'left').length
    return reason === 'time' ? (billing.timeLeft(squad)?.minutes ?? null) : null
  }

  /** The names go, since erasing a person does not search them. */
  const settle = (id: number, answer: DeskCallRow['answer']): void =>
    unjournalled.update(deskCallsTable, id, { answer, wanted: null, newcomers: '[]' })

  const notAmong =
    (others: readonly { readonly name: string }[]) =>
    ({ name }: Newcomer): boolean =>
      !others.some((other) => other.name === name)

  /** A request is granted however the party comes by what it asked for, so that it is never given twice. */
  const requestsMet: Policy = {
    follow({ steps }) {
      if (steps.every(({ kind }) => kind === laneKinds.ball)) return
      const waiting = store.all<DeskCallRow & { wanted: number }>(
        'SELECT * FROM deskCalls WHERE wanted IS NOT NULL',
      )
      for (const { id, squadId, reason, wanted } of waiting) {
        const lane = rows.onLanes().find((each) => each.squadId === squadId)?.lane
        if (!lane) settle(id, 'declined')
        // A timer that has been taken off leaves all the time there is.
        else if ((amountOf(lanes.read.onLane(lane), reason) ?? Infinity) >= wanted) settle(id, 'granted')
      }
    },
  }

  return {
    requestsMet,
    settle,

    /** A party whose pins are stuck is often moved before its call is answered. */
    laneOf: ({ squadId, atMs }: DeskCallRow): number | undefined =>
      store.get<{ lane: number }>(
        'SELECT lane FROM stays WHERE squadId = ? AND fromMs <= ? ORDER BY id DESC LIMIT 1',
        squadId,
        atMs,
      )?.lane,

    /** One call of each kind waits at a time, so no tapping can fill the desk's screen. */
    make(squad: SquadOnLane, reason: Reason, more: readonly Newcomer[] = []): void {
      const last = rows.callsOf(squad.id).find((call) => call.reason === reason)
      const earlier = last?.answer === null ? newcomersOf(last).filter(notAmong(squad.bowlers)) : []
      const all = [...earlier.filter(notAmong(more)), ...more]
      if (all.length > 0 && squad.bowlers.length + all.length > maxBowlers)
        refuse('full', `A lane takes at most ${maxBowlers} bowlers.`)
      const amount = amountOf(squad, reason)
      const asked = {
        wanted: amount === null ? null : amount + Math.max(1, all.length),
        newcomers: JSON.stringify(all),
      }
      if (last?.answer === null) return unjournalled.update(deskCallsTable, last.id, asked)
      if (last) unjournalled.remove(deskCallsTable, last.id)
      unjournalled.insert(deskCallsTable, { ...asked, squadId: squad.id, reason, atMs: clock.now() })
    },

    grant(call: DeskCallRow, lane: number, minutes: number, caller: Caller): void {
      const { reason, wanted } = call
      if (wanted === null) refuse('not-a-request', 'That call asks for someone to come to the lane.')
      const squad = lanes.read.onLane(lane)
      if (reason === 'game') perform(lanes.calls.nextGame, { lane }, caller)
      else if (reason === 'time') {
        // A party that is over its time already still gets all of those minutes.
        const overMinutes = Math.max(0, Math.floor(-(billing.timeLeft(squad)?.leftMs ?? 0) / minuteMs))
        perform(billing.calls.extend, { lane, minutes: minutes + overMinutes }, caller)
      } else {
        const lacking = wanted - (amountOf(squad, reason) ?? 0)
        const bowlers = newcomersOf(call).filter(notAmong(squad.bowlers)).slice(0, lacking)
        if (bowlers.length > 0) perform(lanes.calls.addBowlers, { lane, bowlers }, caller)
      }
    },
  }
}

export type Calls = ReturnType<typeof createCalls>
