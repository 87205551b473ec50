import { z } from 'zod'
import { id, laneNumber, personName } from '../../../../shared/inputs'
import { maxBowlers } from '../../../../shared/limits'
import { withoutOverrides } from '../../../../shared/names'
import { command, perform, query, refuse, type Caller } from '../../../ipc'
import { ballEntry, lineView, place, type Place, type SquadOnLane, type StoredLine } from '../../lanes'
import type { Calls } from '../calls'
import type { ConsolesContext } from '../context'
import { deskCallsTable } from '../rows'
import type { Allowance } from './allowance'
import { fromConsole, type Seats } from './seats'
import { boxAt, markAt, type SeenBall } from './views'

export const onSquad = z.object({ squadId: id })
const seenBall = place.extend({ mark: z.string().max(4) })
const callReason = z.enum(['pins', 'ball', 'time', 'other'])

const lineUp = onSquad.extend({
  bowlers: z
    .array(z.object({ lineId: id.optional(), name: personName.optional(), bumpers: z.boolean().optional() }))
    .max(maxBowlers, `A lane takes at most ${maxBowlers} bowlers.`),
  /** The names that stood when the typing began. */
  seen: z.array(z.string()).max(maxBowlers).optional(),
})

const spoken: Readonly<Record<string, string>> = {
  strike: 'a strike',
  spare: 'a spare',
  'ten-box': 'all down',
  '–': 'a miss',
  F: 'a foul',
}

const isSameBox = (one: Place | null | undefined, other: Place): boolean =>
  one?.lineId === other.lineId && one.frame === other.frame && one.position === other.position

/** What bowlers do for themselves. Each names its squad, and a ball names its box too. */
export function createPlay(context: ConsolesContext, seats: Seats, allowance: Allowance, calls: Calls) {
  const { lanes, rows, unjournalled } = context

  /** The gate has checked the squad of a connection that has joined. This stops one that has not. */
  function own(squadId: number, caller: Caller, evenIfLocked = false): SquadOnLane {
    if (!seats.all.has(caller.connection)) seats.requireScope(caller)
    const { stay, ...squad } = lanes.read.squad(squadId)
    if (!stay) refuse('closed', 'Your lane has been closed.')
    if (!evenIfLocked && rows.code(squadId)?.isLocked) refuse('locked', 'The desk is keeping your score.')
    return { ...squad, stay }
  }

  /** `run` is given the squad, once it is known to be theirs to change. */
  const onOwn = <Input extends z.ZodType<{ squadId: number }>, Output>(
    input: Input,
    run: (squad: SquadOnLane, input: z.output<Input>, caller: Caller) => Output,
    { evenIfLocked = false } = {},
  ) =>
    command({
      input,
      access: fromConsole,
      target: ({ squadId }) => ({ squadId }),
      run: (given, caller) => run(own(given.squadId, caller, evenIfLocked), given, caller),
    })

  const lineIn = ({ bowlers }: SquadOnLane, lineId: number): StoredLine =>
    bowlers.find(({ id }) => id === lineId) ?? refuse('changed', 'That bowler is not in this game.')

  function whatStands(line: StoredLine, at: Place): string {
    const { mark, clearance } = boxAt(lineView(line), at) ?? {}
    return mark
      ? `Someone else was first: ${line.name} has ${spoken[clearance ?? mark] ?? mark} in frame ${at.frame + 1}.`
      : 'The sheet had moved on, so that was not saved. Look who is up.'
  }

  function requireAsSeen(squad: SquadOnLane, seen: SeenBall): void {
    const line = lineIn(squad, seen.lineId)
    if (markAt(lineView(line), seen) !== seen.mark) refuse('changed', whatStands(line, seen))
  }

  /** Those who are not listed keep their turns, after those who are. */
  function putInOrder(squadId: number, lineIds: readonly number[], caller: Caller): void {
    for (const [wanted, lineId] of [...new Set(lineIds)].entries()) {
      const now = lanes.read.squad(squadId).bowlers.findIndex(({ id }) => id === lineId)
      for (let at = now; at > wanted; at--) perform(lanes.calls.reorder, { lineId, by: -1 }, caller)
    }
  }

  return {
    ball: onOwn(
      onSquad.extend({ lane: laneNumber, at: place, entry: ballEntry }),
      (squad, { lane, at, entry }, caller) => {
        const line = lineIn(squad, at.lineId)
        // A tap that waited out a transfer is still for its box.
        const on = lanes.read.pairOf(squad).some(({ stay }) => stay.lane === lane) ? lane : squad.stay.lane
        if (!isSameBox(lanes.nextBoxOn(on), at)) refuse('changed', whatStands(line, at))
        perform(lanes.calls.ball, { lane: on, entry }, caller)
      },
    ),

    takeBack: onOwn(onSquad.extend({ ball: seenBall }), (squad, { ball }) => {
      const last = lanes.lastBallOf([squad])
      if (!isSameBox(last && place.parse(last.detail), ball))
        refuse('changed', 'That is not the last ball any more, so nothing was taken back.')
      requireAsSeen(squad, ball)
      return lanes.takeBackBall([squad])
    }),

    /** What a key would meet in a box of this game. */
    target: query({
      input: onSquad.extend({ at: place }),
      access: fromConsole,
      target: ({ squadId }) => ({ squadId }),
      run({ squadId, at }, caller) {
        lineIn(own(squadId, caller), at.lineId)
        return perform(lanes.calls.target, at, caller)
      },
    }),

    /** Answers with the ball that the frame now asks for, if it asks for one. */
    correct: onOwn(onSquad.extend({ ball: seenBall, entry: ballEntry }), (squad, { ball, entry }, caller) => {
      requireAsSeen(squad, ball)
      return perform(lanes.calls.fixBall, { ...ball, entry }, caller)
    }),

    skip: onOwn(onSquad.extend({ lineId: id }), (squad, { lineId }, caller) => {
      const { name } = lineIn(squad, lineId)
      const lane = lanes.read
        .pairOf(squad)
        .map(({ stay }) => stay.lane)
        .find((each) => lanes.nextBoxOn(each)?.lineId === lineId)
      perform(lanes.calls.skip, { lane: lane ?? refuse('changed', `${name} is not up any more.`) }, caller)
    }),

    /** Brings back someone who was skipped, or lets them bowl out of turn. */
    choose: onOwn(onSquad.extend({ lineId: id }), (squad, { lineId }, caller) => {
      const { name, presence } = lineIn(squad, lineId)
      if (presence === 'left') refuse('ask-desk', `Ask at the desk to bring ${name} back.`)
      perform(lanes.calls.choose, { lineId }, caller)
    }),

    /** Names, bumpers, order and newcomers at once. Answers with how many newcomers wait for the desk. */
    lineUp: onOwn(lineUp, (squad, { bowlers, seen }, caller) => {
      if (allowance.hasSetLineUp(squad)) refuse('ask-desk', 'This line-up is changed at the desk.')
      const names = squad.bowlers.flatMap(({ name, presence }) => (presence === 'left' ? [] : name))
      if (seen && withoutOverrides(names).sort().join('\n') !== seen.sort().join('\n'))
        refuse('changed', 'Someone else has changed the names. Check them, and tap again.')
      const newcomers = bowlers.flatMap(({ lineId, name = '', bumpers }) => (lineId ? [] : { name, bumpers }))
      const mayAdd = newcomers.length > 0 && allowance.allows(squad, 'bowler')
      if (mayAdd) {
        allowance.showingPrice(squad, 'bowler', newcomers.length, () =>
          perform(lanes.calls.addBowlers, { lane: squad.stay.lane, bowlers: newcomers }, caller),
        )
      } else if (newcomers.length > 0) calls.make(squad, 'bowler', newcomers)

      const addedIds = lanes.read
        .squad(squad.id)
        .bowlers.slice(squad.bowlers.length)
        .map(({ id }) => id)
      const order = bowlers.flatMap(({ lineId, name, bumpers }) => {
        if (lineId === undefined) return addedIds.shift() ?? []
        const line = lineIn(squad, lineId)
        // Another name would take the game from a regular's record.
        if (name && name !== line.name && line.regularId !== null)
          refuse('ask-desk', `Ask at the desk to change ${line.name}’s name.`)
        if (name || bumpers !== undefined) perform(lanes.calls.editBowler, { lineId, name, bumpers }, caller)
        return lineId
      })
      putInOrder(squad.id, order, caller)
      return mayAdd ? 0 : newcomers.length
    }),

    /** `after` is the game that is over, so that two phones start only one. Answers whether it has begun. */
    nextGame: onOwn(onSquad.extend({ after: id }), (squad, { after }, caller) => {
      const { lane } = squad.stay
      if (squad.game.number !== after) return true
      if (!lanes.laneView(lane, squad).sheet?.isGameOver) refuse('changed', 'This game is not over yet.')
      if (allowance.waitsForDesk(squad)) refuse('ask-desk', 'The desk starts a tournament’s games.')
      const mayGoOn = allowance.allows(squad, 'game')
      if (mayGoOn)
        allowance.showingPrice(squad, 'game', 1, () => perform(lanes.calls.nextGame, { lane }, caller))
      else calls.make(squad, (context.billing.timeLeft(squad)?.leftMs ?? 1) > 0 ? 'game' : 'time')
      return mayGoOn
    }),

    /** For a party that was given a paper sheet, and has scanned the code on it. */
    scoreHere: onOwn(onSquad, ({ visit, stay }, _, caller) => {
      if (visit.scoring === 'paper') perform(lanes.calls.scoreLive, { lane: stay.lane }, caller)
    }),

    callDesk: onOwn(
      onSquad.extend({ reason: callReason }),
      (squad, { reason }) => calls.make(squad, reason),
      {
        evenIfLocked: true,
      },
    ),

    cancelCall: onOwn(
      onSquad.extend({ callId: id }),
      (squad, { callId }) => {
        if (rows.callsOf(squad.id).some(({ id }) => id === callId))
          unjournalled.remove(deskCallsTable, callId)
      },
      { evenIfLocked: true },
    ),
  }
}
