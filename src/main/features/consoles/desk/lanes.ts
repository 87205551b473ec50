import { z } from 'zod'
import { id, lengthMinutes, onLane } from '../../../../shared/inputs'
import { anyoneAtDesk, attendant, command, job, query, refuse } from '../../../ipc'
import { actionKind, routine, type ActionKind } from '../../../store'
import { squadSubject, type SquadOnLane } from '../../lanes'
import type { Calls } from '../calls'
import type { ConsolesContext } from '../context'
import type { Seats } from '../device/seats'
import { newcomersOf, type DeskCallRow } from '../rows'

export interface WaitingCall extends Pick<DeskCallRow, 'id' | 'reason' | 'atMs'> {
  /** Where it was made. The party may have been moved since. */
  readonly fromLane: number
  /** It can be granted. More time on a lane that is not timed cannot. */
  readonly isRequest: boolean
  /** The bowlers that it asks for. */
  readonly names: readonly string[]
}

const waitingCall = (call: DeskCallRow, fromLane: number): WaitingCall => ({
  id: call.id,
  fromLane,
  reason: call.reason,
  atMs: call.atMs,
  isRequest: call.wanted !== null,
  names: newcomersOf(call).map(({ name }) => name),
})

/** A lane that scores itself, as the desk sees it. */
export interface SelfScoring {
  readonly lane: number
  readonly isLocked: boolean
  /** The phones and tablets that are connected now. */
  readonly deviceCount: number
  /** When the last of them left. Null while one is connected, or if none has come. */
  readonly silentSinceMs: number | null
  /** The last ball, or whatever else was last done there. */
  readonly activeAtMs: number
  readonly calls: readonly WaitingCall[]
}

const kindOf = (name: string, wording: string): ActionKind =>
  actionKind(name, {
    role: 'attendant',
    exemptFrom: routine,
    describe: ({ lane }) => `${wording} lane ${lane}`,
  })

const kinds = {
  lock: kindOf('lock-console', 'locked the consoles of'),
  unlock: kindOf('unlock-console', 'unlocked the consoles of'),
  newCode: kindOf('new-console-code', 'gave a new code to'),
}

const faults = { pins: 'pin-jam', ball: 'ball-return' } as const

/** What the attendant sees of the lanes' consoles, and does about them. */
export function createDeskLanes(context: ConsolesContext, seats: Seats, { grant, settle, laneOf }: Calls) {
  const { lanes, laneLog, rows, network, journal, store, session, shell } = context

  function selfScoring(): SelfScoring[] {
    const lastSeen = seats.lastSeen()
    const tablets = rows
      .paired()
      .flatMap((device) => (device.kind === 'tablet' && seats.scopeOf(device)) || [])
    return rows.onLanes().flatMap(({ squadId, lane }) => {
      const code = rows.code(squadId)
      const own = tablets.filter(({ squadIds }) => squadIds.includes(squadId)).map(({ device }) => device)
      const calls = rows.callsOf(squadId).filter(({ answer }) => answer === null)
      if (!code && own.length + calls.length === 0) return []
      const seen = [...own, ...rows.phonesOf(squadId)].flatMap(({ id }) => lastSeen.get(id) ?? [])
      const deviceCount = seen.filter((atMs) => atMs === Infinity).length
      return {
        lane,
        isLocked: code?.isLocked === 1,
        deviceCount,
        silentSinceMs: deviceCount === 0 && seen.length > 0 ? Math.max(...seen) : null,
        activeAtMs: journal.next([squadSubject(squadId)], 'undo')?.atMs ?? lanes.read.startedAtMs(squadId),
        calls: calls.map((call) => waitingCall(call, laneOf(call) ?? lane)),
      }
    })
  }

  /** On record, but on no undo stack: Backspace must neither unlock a lane nor revive a code. */
  function record(kind: ActionKind, { visit, stay }: SquadOnLane, work: () => void): void {
    journal.record(kind, (action) => {
      action.describe({ visitId: visit.id, detail: { lane: stay.lane } })
      work()
    })
  }

  return {
    floor: query({
      input: z.void(),
      access: anyoneAtDesk,
      run() {
        const isOn = network.wanted() !== null || session.isDemo
        const state = network.state()
        return { isOn, trouble: state.is === 'failed' ? state.why : null, lanes: isOn ? selfScoring() : [] }
      },
    }),

    /** What the QR codes of a visit's lanes hold. None while consoles are off. */
    codes: query({
      input: z.object({ visitId: id }),
      access: anyoneAtDesk,
      run: ({ visitId }) =>
        lanes.read.openStays(visitId).flatMap(({ squadId, lane }) => {
          const link = context.linkFor(squadId)
          return link ? { squadId, lane, link } : []
        }),
    }),

    /** Says that a party will score itself, before any phone has come. */
    handOver: command({
      input: z.object({ visitId: id }),
      access: anyoneAtDesk,
      run: ({ visitId }) => lanes.read.openStays(visitId).forEach(({ squadId }) => rows.setCode(squadId)),
    }),

    lock: command({
      input: onLane.extend({ isLocked: z.boolean() }),
      access: attendant,
      run({ lane, isLocked }) {
        const here = lanes.read.onLane(lane)
        record(isLocked ? kinds.lock : kinds.unlock, here, () => {
          for (const { id } of lanes.read.pairOf(here)) rows.setCode(id, { isLocked: Number(isLocked) })
        })
      },
    }),

    newCode: command({
      input: onLane,
      access: attendant,
      run({ lane }) {
        const here = lanes.read.onLane(lane)
        record(kinds.newCode, here, () => rows.setCode(here.id, { edition: rows.editionOf(here.id) + 1 }))
      },
    }),

    /** `logged` is `coming`, with the fault put in the lane's log. `minutes` is for granting more time. */
    answer: command({
      input: z.object({
        callId: id,
        answer: z.enum(['coming', 'logged', 'granted', 'declined']),
        minutes: lengthMinutes.default(30),
      }),
      access: attendant,
      run({ callId, answer, minutes }, caller) {
        const call = store.get<DeskCallRow>('SELECT * FROM deskCalls WHERE id = ? AND answer IS NULL', callId)
        const lane = call && lanes.read.squad(call.squadId).stay?.lane
        if (!call || !lane) refuse('not-found', 'That call is not waiting any more.')
        if (answer === 'granted') grant(call, lane, minutes, caller)
        if (answer === 'logged') {
          const cause = call.reason === 'pins' || call.reason === 'ball' ? faults[call.reason] : 'other'
          laneLog.record({ lane: laneOf(call) ?? lane, cause, sinceMs: call.atMs })
        }
        settle(callId, answer === 'logged' ? 'coming' : answer)
      },
    }),

    /** Opens a window that stands in for a phone on this lane. */
    tryInDemo: job({
      input: onLane,
      access: anyoneAtDesk,
      async run({ lane }) {
        if (!session.isDemo) refuse('not-demo', 'That is only for the demo centre.')
        seats.state.demoSquadId = lanes.read.onLane(lane).id
        shell.openWindow('console')
      },
    }),
  }
}
