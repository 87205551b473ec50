import { id, onLane } from '../../../shared/inputs'
import {
  anyoneAtDesk,
  attendant,
  changedBy,
  command,
  refuse,
  type Policy,
  systemCaller,
  type Turns,
} from '../../ipc'
import type { Direction, JournalEntry, Obstacle } from '../../store'
import { laneSubject, readSubject, squadSubject, type LanesContext } from './context'
import { onLine, place } from './inputs'
import { kinds } from './kinds'
import type { Squad } from './records/reading'
import { linesTable, type LineRow } from './records/rows'

const squadsAtOnce = 6

const cannot = (direction: Direction, why: string): never =>
  refuse(`cannot-${direction}`, `That cannot be ${direction}ne: ${why}.`)

export function createUndo(context: LanesContext) {
  const { journal, read, store, settings } = context
  const describe = ({ kind, detail }: JournalEntry): string => kind.describe(detail, store)

  /** What undo or redo would act on: the game now on the lane, and the lane's own comings and goings. */
  function nextOn(lane: number, squads: readonly Squad[], direction: Direction): JournalEntry | undefined {
    const entry = journal.next([laneSubject(lane), ...squads.map(({ id }) => squadSubject(id))], direction)
    // A stray Backspace on a free lane must not bring back last night's party.
    return entry && (squads.length > 0 || context.isToday(entry.atMs)) ? entry : undefined
  }

  function squadsOn(lane: number): Squad[] {
    const here = read.findOnLane(lane)
    return here ? read.pairOf(here) : []
  }

  function explain(obstacle: Obstacle): string {
    const { lane, squadId } = 'subject' in obstacle ? readSubject(obstacle.subject) : {}
    const latest = 'entry' in obstacle ? obstacle.entry?.kind : undefined
    if (lane && latest === kinds.outOfService) return `lane ${lane} is out of service now`
    if (lane && latest === kinds.inService) return `lane ${lane} has been out of service since`
    if (lane) return `lane ${lane} has been used since`
    const busyLane = squadId && read.squad(squadId).stay?.lane
    return busyLane ? `more has happened on lane ${busyLane} since` : 'the game has changed since'
  }

  /** Answers with what it was. */
  function step(entry: JournalEntry, direction: Direction, take = journal.step): string {
    const before = direction === 'undo' ? describe(entry) : null
    const obstacle = take(entry, direction)
    return obstacle ? cannot(direction, explain(obstacle)) : (before ?? describe(entry))
  }

  /** The latest ball of these squads' present game, whatever has been done there since. */
  function lastBallOf(squads: readonly Squad[]): JournalEntry | undefined {
    const [last] = journal.inForce(
      squads.map(({ id }) => squadSubject(id)),
      kinds.ball,
    )
    const isInPlay = squads.some(({ bowlers }) => bowlers.some(({ id }) => id === last?.detail.lineId))
    return isInPlay ? last : undefined
  }

  const lastBallOn = (lane: number): JournalEntry | undefined => lastBallOf(squadsOn(lane))

  /** Answers with what the ball was. */
  function takeBackBall(squads: readonly Squad[]): string {
    const last = lastBallOf(squads) ?? refuse('nothing-to-undo', 'This game has no ball to take back.')
    return step(last, 'undo', journal.takeBack)
  }

  /** No step brings back what has gone since, by a change that is on none of its stacks. */
  const nothingRevived: Policy = {
    check({ steps }) {
      for (const taken of steps) {
        if (taken.direction === 'do') continue
        const stranded = store.get<{ lane: number }>(
          'SELECT lane FROM stays WHERE toMs IS NULL AND lane > ?',
          settings.get().laneCount,
        )
        if (stranded) cannot(taken.direction, `there is no lane ${stranded.lane} now`)
        for (const id of new Set(
          changedBy([taken])
            .rowsOf(linesTable)
            .map((line) => line.id),
        )) {
          const line = store.get<Pick<LineRow, 'regularId' | 'nameId'>>(
            'SELECT regularId, nameId FROM lines WHERE id = ?',
            id,
          )
          if (line && !read.canOwn(line))
            cannot(taken.direction, 'one of its bowlers has been merged or erased since')
        }
      }
    },
  }

  const onLaneCommand = (direction: Direction) =>
    command({
      input: onLane.extend({ expectedEntryId: id.optional() }),
      access: anyoneAtDesk,
      whatChanged({ lane, expectedEntryId }) {
        const entry = expectedEntryId && nextOn(lane, squadsOn(lane), direction)
        return entry && entry.id !== expectedEntryId
          ? `More has happened on lane ${lane}. Look, then try again.`
          : null
      },
      /** Answers with what it was, and with the lane that the game is on now. */
      run({ lane }) {
        const here = read.findOnLane(lane)
        const entry = nextOn(lane, here ? read.pairOf(here) : [], direction)
        if (!entry) refuse(`nothing-to-${direction}`, `There is nothing to ${direction} on lane ${lane}.`)
        const what = step(entry, direction)
        const now = store.get<{ lane: number }>(
          'SELECT lane FROM stays WHERE squadId = ? AND toMs IS NULL',
          here?.id ?? null,
        )
        return { what, lane: now?.lane ?? lane }
      },
    })

  /** The stacks of those squads that are on no lane, and that nothing has touched today. */
  const pastSquads = (subjects = journal.openSubjects('squad:')): string[] =>
    subjects.filter((subject) => {
      const last = store.get<{ toMs: number | null }>(
        'SELECT toMs FROM stays WHERE squadId = ? ORDER BY id DESC LIMIT 1',
        readSubject(subject).squadId ?? null,
      )
      const touchedMs = Math.max(last?.toMs ?? 0, journal.touchedMs(subject) ?? 0)
      return last?.toMs !== null && touchedMs > 0 && !context.isToday(touchedMs)
    })

  return {
    nextOn,
    lastBallOf,
    takeBackBall,
    nothingRevived,

    /** Ends undo for closed visits that nothing has touched today, and prunes their plain balls from the journal. */
    finalisePastVisits(): void {
      for (const subject of pastSquads()) journal.makeFinal(subject, kinds.ball)
    },

    /** The same, a few at a turn, before a write that has no time for it. */
    *finalisingPastVisits(): Turns {
      const subjects = journal.openSubjects('squad:')
      for (let from = 0; from < subjects.length; from += squadsAtOnce) {
        const past = pastSquads(subjects.slice(from, from + squadsAtOnce))
        if (past.length > 0)
          context.write(systemCaller, () => past.forEach((subject) => journal.makeFinal(subject, kinds.ball)))
        if (subjects.length > squadsAtOnce) yield
      }
    },

    calls: {
      undo: onLaneCommand('undo'),
      redo: onLaneCommand('redo'),

      /** Takes back the last ball, even from beneath a transfer or a payment that is final. */
      undoBall: command({
        input: onLane.extend({ expected: place.optional() }),
        access: anyoneAtDesk,
        target: ({ lane }) => ({ lane }),
        whatChanged({ lane, expected }) {
          const last = expected && lastBallOn(lane)
          const isExpected =
            !last || Object.entries(expected).every(([key, value]) => last.detail[key] === value)
          return isExpected ? null : `The last ball is now ${describe(last)}.`
        },
        run: ({ lane }) => ({ what: takeBackBall(squadsOn(lane)), lane }),
      }),

      /** The latest correction to the game that this line is in, and to no other of the visit. */
      undoCorrection: command({
        input: onLine,
        access: attendant,
        run({ lineId }) {
          const line = read.line(lineId)
          const ofGame = store.all<{ id: number }>('SELECT id FROM lines WHERE gameId = ?', line.gameId)
          const entry = [...journal.inForce([squadSubject(read.squadOf(line).id)], kinds.correction)].find(
            ({ detail }) => ofGame.some(({ id }) => id === detail.lineId),
          )
          if (!entry) refuse('nothing-to-undo', 'There is no correction to undo.')
          return step(entry, 'undo', journal.takeBack)
        },
      }),
    },
  }
}

export type Undo = ReturnType<typeof createUndo>
