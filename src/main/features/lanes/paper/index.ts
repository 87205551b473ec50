import { z } from 'zod'
import { id, laneNumber, onLane } from '../../../../shared/inputs'
import { attendant, command, refuse } from '../../../ipc'
import {
  framesPerLine,
  isRejection,
  parseCounts,
  perfectScore,
  readFrame,
  startingAt,
  withFrame,
  type Entry,
  type Line,
} from '../../../scoring'
import { squadSubject, type LanesContext } from '../context'
import { ballsIn, nextBox, withBall, withSplitToggled } from '../edits'
import { gameCount, newBowler, onLine, visitOptions } from '../inputs'
import { kinds } from '../kinds'
import type { Squad, StoredLine } from '../records/reading'
import { linesTable, scoreColumns, visitsTable } from '../records/rows'
import type { Seating } from '../records/seating'
import { isTotalOnly } from '../turns'
import { createProgress } from './progress'

const typing = [kinds.paper, kinds.correction, kinds.openSheet]

/** Typing up sheets that were scored with a pencil. Every key is saved, like a ball on a lane. */
export function createPaper(context: LanesContext, seating: Seating) {
  const { act, ask, read, store, journal, settings, isToday } = context
  const progress = createProgress(context)

  /** What is added to an earlier day's sheet belongs to that day, though nobody has closed the lane. */
  const onItsDay = (squad: Squad): Squad =>
    squad.visit.businessDay === settings.today() ? squad : { ...squad, stay: null }

  /** A mistyped sheet number leads to a game that never was on paper. It asks once, as the typing begins. */
  function askIfLive({ id, visit, stay, bowlers }: Squad): void {
    if (visit.scoring === 'paper') return
    const last = journal.next([squadSubject(id)], 'undo')
    if (last && typing.includes(last.kind) && isToday(last.atMs)) return
    const isKeyed = ({ source, state }: StoredLine): boolean => source === 'live' && state !== 'blank'
    if (!stay && !read.linesOfVisit(visit.id).some(isKeyed)) return
    const whose = visit.party ?? bowlers[0]?.name
    const how = stay ? `is being scored live on lane ${stay.lane}` : 'was scored live'
    ask({
      code: 'scored-live',
      message: `Sheet ${visit.id} (${whose}) ${how}, not on paper. Check its number.`,
    })
  }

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
    askIfLive(squad)
    progress.unflag(lineId)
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
    ...progress.calls,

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

    /** Gives a visit the rows of its blank sheet up to a game. One that is only printed is not billed, so they wait for this. */
    openSheet: command({
      input: z.object({ visitId: id, squadId: id.optional(), games: gameCount.optional() }),
      access: attendant,
      run({ visitId, squadId, games }) {
        const visit = read.visit(visitId)
        const wanted = games ?? (visit.scoring === 'paper' ? (visit.plannedGames ?? 1) : 1)
        const squads = store
          .all<{ id: number }>('SELECT id FROM squads WHERE visitId = ?', visitId)
          .filter(({ id }) => visit.crossLanes || id === (squadId ?? id))
        act(kinds.openSheet, (action) => {
          for (const { id } of squads) {
            if (read.squad(id).game.number < wanted) askIfLive(read.squad(id))
            action.onSquad(read.squad(id))
            while (read.squad(id).game.number < wanted) seating.addGame(action, onItsDay(read.squad(id)))
          }
        })
      },
    }),

    /** For a party that was given a sheet, and would rather have the desk keep score. */
    scoreLive: command({
      input: onLane,
      access: attendant,
      run({ lane }) {
        const { visit } = read.onLane(lane)
        act(kinds.scoreLive, (action) => {
          action.update(visitsTable, visit.id, { scoring: 'live' })
          for (const line of read.linesOfVisit(visit.id))
            if (line.state === 'blank') action.update(linesTable, line.id, { source: 'live' })
          for (const { squadId } of read.openStays(visit.id)) action.onSquad({ id: squadId, visit })
        })
      },
    }),

    addSheetGame: command({
      input: z.object({ squadId: id }),
      access: attendant,
      run({ squadId }) {
        const squad = read.squad(squadId)
        const squads = squad.stay ? read.pairOf({ ...squad, stay: squad.stay }) : [squad]
        act(kinds.addSheetGame, (action) => squads.forEach((each) => seating.addGame(action, onItsDay(each))))
      },
    }),

    addSheetBowler: command({
      input: z.object({ squadId: id, bowler: newBowler }),
      access: attendant,
      run: ({ squadId, bowler }) =>
        act(kinds.addSheetBowler, (action) =>
          seating.addToEveryGame(action, onItsDay(read.squad(squadId)), bowler),
        ),
    }),

    /** The next ball of a row, as its mark is written on the sheet. */
    typeMark: command({
      input: onLine.extend({ mark: z.string().min(1).max(5) }),
      access: attendant,
      run: ({ mark, ...row }) =>
        typeUp(row, (bowler) => {
          if (isTotalOnly(bowler))
            refuse(
              'total-only',
              'That row has a total. To type its balls instead, take the total back first.',
            )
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

    /** Empties a row, to be typed again. */
    typeClear: command({
      input: onLine,
      access: attendant,
      run: (row) =>
        typeUp(row, ({ name, source, state, rules }) =>
          source === 'paper' || state === 'blank'
            ? { frames: startingAt(rules, 0), total: null }
            : refuse('scored-live', `${name}’s game was scored live. Correct it from History.`),
        ),
    }),

    /**
     * The total as pencilled: a check on a row's balls, or the whole score of a row that has none. With
     * `isScore`, it also takes the place of typed balls that stop short, which would otherwise be the score.
     */
    typeTotal: command({
      input: onLine.extend({ total: z.int().min(0).nullable(), isScore: z.boolean().default(false) }),
      access: attendant,
      run: ({ total, isScore, ...row }) =>
        typeUp(row, ({ rules, source, state }) => {
          const best = perfectScore(rules)
          if (total !== null && total > best)
            refuse('invalid-total', `${total} is more than a perfect ${best}.`)
          const replacesBalls = isScore && total !== null && source === 'paper' && state !== 'complete'
          return replacesBalls ? { frames: startingAt(rules, 0), total } : { total }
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
