import { anyoneAtDesk, attendant, command, refuse } from '../../ipc'
import type { Direction, JournalEntry } from '../../store'
import { laneSubject, squadSubject, type LanesContext } from './context'
import { describeEntry } from './describe'
import { onLane, onLine } from './inputs'
import type { Squad } from './reading'
import { linesTable, type LineRow } from './rows'

export function createUndo(context: LanesContext) {
  const { journal, read, store, settings, redraw } = context

  /** What undo or redo would act on: the game now on the lane, and the lane's own comings and goings. */
  function nextOn(lane: number, squads: readonly Squad[], direction: Direction): JournalEntry | undefined {
    const entry = journal.next([laneSubject(lane), ...squads.map(({ id }) => squadSubject(id))], direction)
    // A stray Backspace on a free lane must not bring back last night's party.
    return entry && (squads.length > 0 || context.isToday(entry.atMs)) ? entry : undefined
  }

  function step(entry: JournalEntry, direction: Direction): string {
    const subjects = journal.subjectsOf(entry.id)
    const before = direction === 'undo' ? describeEntry(store, entry) : null
    redraw(subjects)
    const obstacle = journal.step(entry, direction)
    const why = obstacle ? explain(obstacle) : outdated(entry)
    if (why) refuse(`cannot-${direction}`, `That cannot be ${direction}ne: ${why}.`)
    redraw(subjects)
    return before ?? describeEntry(store, entry)
  }

  function explain(obstacle: string): string {
    const [kind, id] = obstacle.split(':')
    if (kind === 'lane') return `lane ${id} has been used since`
    const lane = kind === 'squad' && read.squad(Number(id)).stay?.lane
    return lane ? `more has happened on lane ${lane} since` : 'the game has changed since'
  }

  /** What a step has brought back that has gone since, by a change that is on no lane's stack. */
  function outdated({ changes }: JournalEntry): string | null {
    const stranded = store.get<{ lane: number }>(
      'SELECT lane FROM stays WHERE toMs IS NULL AND lane > ?',
      settings.get().laneCount,
    )
    if (stranded) return `there is no lane ${stranded.lane} now`
    const hasFormerRegular = changes.some(({ table, id }) => {
      const line = table === linesTable.name && store.get<LineRow>('SELECT * FROM lines WHERE id = ?', id)
      return line && !read.canOwn(line)
    })
    return hasFormerRegular ? 'one of its bowlers has been merged or erased since' : null
  }

  const onLaneCommand = (direction: Direction) =>
    command({
      input: onLane,
      access: anyoneAtDesk,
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

  return {
    nextOn,

    /** Ends undo for closed visits that nothing has touched today, and prunes their plain balls from the journal. */
    finalisePastVisits(): void {
      for (const subject of journal.openSubjects('squad:')) {
        const last = store.get<{ toMs: number | null }>(
          'SELECT toMs FROM stays WHERE squadId = ? ORDER BY id DESC LIMIT 1',
          Number(subject.split(':')[1]),
        )
        if (last?.toMs === null) continue
        const touchedMs = Math.max(last?.toMs ?? 0, journal.next([subject], 'undo')?.atMs ?? 0)
        if (touchedMs && !context.isToday(touchedMs)) journal.makeFinal(subject, 'ball')
      }
    },

    calls: {
      undo: onLaneCommand('undo'),
      redo: onLaneCommand('redo'),

      undoCorrection: command({
        input: onLine,
        access: attendant,
        run({ lineId }) {
          const bowler = read.line(lineId)
          context.requireRightToCorrect(bowler)
          const entry = journal.next([squadSubject(read.squadOf(bowler).id)], 'undo')
          if (entry?.kind !== 'correction') refuse('nothing-to-undo', 'There is no correction to undo.')
          return step(entry, 'undo')
        },
      }),
    },
  }
}

export type Undo = ReturnType<typeof createUndo>
