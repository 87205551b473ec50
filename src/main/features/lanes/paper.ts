import { z } from 'zod'
import { id, laneNumber } from '../../../shared/inputs'
import { dayMs } from '../../../shared/time'
import { anyoneAtDesk, attendant, command, query, refuse } from '../../ipc'
import {
  framesPerLine,
  isRejection,
  parseCounts,
  perfectScore,
  readFrame,
  withFrame,
  type Entry,
  type Line,
} from '../../scoring'
import { squadSubject, type LanesContext } from './context'
import { ballsIn, nextBox, withBall, withSplitToggled } from './edits'
import { gameCount, newBowler, onLine, visitOptions } from './inputs'
import { kinds } from './kinds'
import type { StoredLine } from './records/reading'
import { linesTable, scoreColumns } from './records/rows'
import type { Seating } from './records/seating'

const untypedListedForMs = 14 * dayMs

/** Typing up sheets that were scored with a pencil. Every key is saved, like a ball on a lane. */
export function createPaper(context: LanesContext, seating: Seating) {
  const { act, read, store, journal, clock, settings, isToday } = context

  /** Filling in a sheet is no correction. Going back to a game that was finished on another day is, from then on. */
  function typeUp(
    { lineId }: z.output<typeof onLine>,
    change: (bowler: StoredLine) => { frames?: Line; total?: number | null },
  ) {
    const bowler = read.line(lineId)
    const squad = read.squadOf(bowler)
    const { frames = bowler.frames, total = bowler.pencilledTotal } = change(bowler)
    const last = journal.next([squadSubject(squad.id)], 'undo')
    const isTyping = bowler.source === 'paper' && last !== undefined && isToday(last.atMs)
    const columns = scoreColumns(bowler.rules, frames, total)
    const isChanged = columns.balls !== bowler.balls || columns.total !== bowler.total
    const isCorrection = isChanged && (bowler.corrected === 1 || (bowler.state === 'complete' && !isTyping))
    act(isCorrection ? kinds.correction : kinds.paper, (action) => {
      action.update(linesTable, lineId, {
        ...columns,
        ...(bowler.state === 'blank' && { source: 'paper' }),
        ...(isCorrection && { corrected: 1 }),
      })
      action.onSquad(squad)
      action.about({ lineId })
    })
  }

  function entryFor({ rules }: StoredLine, mark: string): Entry {
    const entries = parseCounts(rules, [mark])
    const entry = isRejection(entries) ? undefined : entries[0]
    return entry ?? refuse('invalid-ball', `“${mark}” is not a mark in ${rules.name}.`)
  }

  return {
    /** The latest paper sheets of which nothing has been typed up. */
    untypedSheets: query({
      input: z.void(),
      access: anyoneAtDesk,
      run: () =>
        store.all<{ id: number; party: string | null; businessDay: string; lane: number | null }>(
          `SELECT visits.id, text AS party, businessDay, (SELECT min(lane) FROM lines WHERE visitId = visits.id) AS lane
           FROM visits LEFT JOIN names ON names.id = partyNameId
           WHERE scoring = 'paper' AND NOT crossLanes AND businessDay >= ?
             AND NOT EXISTS (SELECT 1 FROM lines WHERE visitId = visits.id AND (state != 'blank' OR hidden))
           ORDER BY visits.id DESC LIMIT 50`,
          settings.businessDay(clock.now() - untypedListedForMs),
        ),
    }),

    /** A visit for a sheet that was not handed out with a lane. */
    newSheet: command({
      input: visitOptions.pick({ party: true, format: true }).extend({
        day: z.iso.date('Choose the day on which it was bowled.'),
        lane: laneNumber.nullable(),
        games: gameCount,
        bowlers: z.array(newBowler).min(1, 'A sheet needs a bowler.'),
      }),
      access: attendant,
      run({ day, lane, games, bowlers, ...options }) {
        if (day > settings.today()) refuse('future-day', 'That day has not come yet.')
        return act(kinds.newSheet, (action) => {
          const visit = seating.addVisit(
            action,
            { ...options, scoring: 'paper', plannedGames: games, framesPerTurn: 1 },
            day,
          )
          const squad = seating.addSquad(action, visit, null, bowlers)
          for (const line of squad.bowlers) action.update(linesTable, line.id, { lane })
          for (let game = 1; game < games; game++) seating.addGame(action, read.squad(squad.id))
          return visit.id
        })
      },
    }),

    /** Gives a paper visit the rows that its blank sheet has: every planned game, on every lane. */
    openSheet: command({
      input: z.object({ visitId: id }),
      access: attendant,
      run({ visitId }) {
        const { scoring, plannedGames } = read.visit(visitId)
        const wanted = scoring === 'paper' ? (plannedGames ?? 1) : 1
        act(kinds.openSheet, (action) => {
          for (const squad of store.all<{ id: number }>('SELECT id FROM squads WHERE visitId = ?', visitId)) {
            action.onSquad(read.squad(squad.id))
            while (read.squad(squad.id).game.number < wanted) seating.addGame(action, read.squad(squad.id))
          }
        })
      },
    }),

    addSheetGame: command({
      input: z.object({ squadId: id }),
      access: attendant,
      run({ squadId }) {
        const squad = read.squad(squadId)
        const squads = squad.stay ? read.pairOf({ ...squad, stay: squad.stay }) : [squad]
        act(kinds.addSheetGame, (action) => squads.forEach((each) => seating.addGame(action, each)))
      },
    }),

    addSheetBowler: command({
      input: z.object({ squadId: id, bowler: newBowler }),
      access: attendant,
      run: ({ squadId, bowler }) =>
        act(kinds.addSheetBowler, (action) => seating.addToEveryGame(action, read.squad(squadId), bowler)),
    }),

    /** The next ball of a row, as its mark is written on the sheet. */
    typeMark: command({
      input: onLine.extend({ mark: z.string().min(1).max(5) }),
      access: attendant,
      run: ({ mark, ...row }) =>
        typeUp(row, (bowler) => {
          const box = nextBox(bowler)
          if (box.frame === framesPerLine) refuse('game-over', 'That row has all its balls.')
          return { frames: withBall(bowler, box, entryFor(bowler, mark), true) }
        }),
    }),

    typeSplit: command({
      input: onLine,
      access: attendant,
      run: (row) =>
        typeUp(row, (bowler) => ({
          frames: withSplitToggled(bowler, { frame: lastTyped(bowler), position: 2 }),
        })),
    }),

    /** Takes back a row's last ball. */
    typeBack: command({
      input: onLine,
      access: attendant,
      run: (row) =>
        typeUp(row, (bowler) => {
          const frame = lastTyped(bowler)
          if (frame < 0) return { total: null }
          const earlier = bowler.frames.slice(0, frame)
          return {
            frames: withFrame(bowler.rules, earlier, frame, ballsIn(bowler, frame).slice(0, -1), true),
          }
        }),
    }),

    /** The total as pencilled: a check on a row's balls, or the whole score of a row that has none. */
    typeTotal: command({
      input: onLine.extend({ total: z.int().min(0).nullable() }),
      access: attendant,
      run: ({ total, ...row }) =>
        typeUp(row, ({ rules }) => {
          const best = perfectScore(rules)
          if (total !== null && total > best)
            refuse('invalid-total', `${total} is more than a perfect ${best}.`)
          return { total }
        }),
    }),
  }
}

/** The last frame that holds a ball which someone typed, rather than a given strike; -1 for none. */
function lastTyped({ rules, frames }: StoredLine): number {
  return frames.findLastIndex(
    ({ balls }, index) => readFrame(rules, index, balls).deliveries[0]?.rack.given === false,
  )
}
