import { decodeLine, formats, printMarks, scoreLine, type FormatId } from '../../../scoring'
import type { JournalEntry, Store } from '../../../store'
import { staffName } from '../../accounts'
import type { LanesContext } from '../context'
import { flagsOn, gamesOnBlank } from '../paper/progress'
import type { StoredLine } from '../records/reading'
import type { GameRow, StayRow } from '../records/rows'
import { lineView, scorecardView, type LineView, type ScorecardView } from './line-view'

export interface GameView {
  readonly id: number
  readonly number: number
  readonly lines: readonly LineView[]
}

/** One bowler's games in a visit. */
export interface SeriesView {
  readonly bowlerNo: number
  readonly name: string
  /** The squad of their last game. */
  readonly squadId: number
  /** By game; null for one that they did not bowl. */
  readonly games: readonly ({ readonly total: number; readonly complete: boolean } | null)[]
  readonly total: number
  readonly handicap: number
  /** Over complete games, fraction dropped. */
  readonly average: number | null
  /** Null when only totals are known. */
  readonly strikes: number | null
  readonly spares: number | null
}

export interface CorrectionView {
  readonly atMs: number
  /** Who was signed in. */
  readonly by: string | null
  readonly name: string
  readonly gameNumber: number
  readonly before: string
  readonly after: string
}

/** Everything about a visit that a sheet or a screen shows. Its id is its sheet number. */
export interface VisitView {
  readonly id: number
  readonly party: string | null
  readonly format: FormatId
  readonly formatName: string
  readonly scoring: 'live' | 'paper'
  readonly plannedGames: number | null
  readonly businessDay: string
  /** Null for a sheet that was only typed up; `toMs` also while the visit is open. */
  readonly fromMs: number | null
  readonly toMs: number | null
  readonly squads: readonly {
    readonly id: number
    readonly lanes: readonly number[]
    readonly games: readonly GameView[]
  }[]
  /** Best first, by total with handicap. */
  readonly series: readonly SeriesView[]
  readonly corrections: readonly CorrectionView[]
  /** An empty row in the visit's format, for blank sheets. */
  readonly blankLine: ScorecardView
  readonly gamesOnBlank: number
  /** Why a row's typing went wrong, by line. */
  readonly flags: Readonly<Record<number, string>>
}

const sum = (lines: readonly StoredLine[], column: 'total' | 'handicap' | 'strikes' | 'spares'): number =>
  lines.reduce((all, line) => all + line[column], 0)

export function visitView({ read, store, journal }: LanesContext, visitId: number): VisitView {
  const { id, party, format, scoring, plannedGames, businessDay } = read.visit(visitId)
  const ofVisit = 'JOIN squads ON squads.id = squadId WHERE visitId = ?'
  const games = store.all<GameRow>(`SELECT games.* FROM games ${ofVisit} ORDER BY squadId, number`, id)
  const stays = store.all<StayRow>(`SELECT stays.* FROM stays ${ofVisit} ORDER BY stays.id`, id)
  const lines = read.linesOfVisit(id).filter(({ hidden }) => !hidden)
  const linesOf = (game: GameRow): StoredLine[] =>
    lines.filter(({ gameId }) => gameId === game.id).sort((a, b) => a.position - b.position)
  const isClosed = stays.length > 0 && stays.every(({ toMs }) => toMs !== null)

  return {
    id,
    party,
    format,
    formatName: formats[format].name,
    scoring,
    plannedGames,
    businessDay,
    fromMs: stays[0]?.fromMs ?? null,
    toMs: isClosed ? Math.max(...stays.map(({ toMs }) => toMs ?? 0)) : null,
    squads: [...new Set(games.map(({ squadId }) => squadId))].map((squadId) => {
      const own = games.filter((game) => game.squadId === squadId)
      const held = stays.filter((stay) => stay.squadId === squadId)
      return {
        id: squadId,
        lanes: [
          ...new Set((held.length > 0 ? held : own.flatMap(linesOf)).flatMap(({ lane }) => lane ?? [])),
        ],
        games: own.map((game) => ({ id: game.id, number: game.number, lines: linesOf(game).map(lineView) })),
      }
    }),
    series: seriesOf(lines, games),
    corrections: journal.corrections(id).flatMap((entry) => correctionsIn(store, entry, lines, games)),
    blankLine: scorecardView(formats[format], []),
    gamesOnBlank: gamesOnBlank({ plannedGames }),
    flags: Object.fromEntries(flagsOn(store, id).map(({ lineId, reason }) => [lineId, reason])),
  }
}

function seriesOf(lines: readonly StoredLine[], games: readonly GameRow[]): SeriesView[] {
  const gameOf = (line: StoredLine): GameRow | undefined => games.find(({ id }) => id === line.gameId)
  const people = new Map(lines.map((line) => [line.bowlerNo, line]))
  return [...people.values()]
    .map((latest) => {
      const bowled = lines
        .filter(({ bowlerNo, state }) => bowlerNo === latest.bowlerNo && state !== 'blank')
        .sort((a, b) => (gameOf(a)?.number ?? 0) - (gameOf(b)?.number ?? 0))
      const complete = bowled.filter(({ state }) => state === 'complete')
      const hasBalls = bowled.some(({ balls }) => balls !== '')
      const byGame: SeriesView['games'][number][] = []
      for (const line of bowled) {
        // Someone who changed lane can have two games of one number, so a taken column moves along.
        while (byGame.length < (gameOf(line)?.number ?? 1) - 1) byGame.push(null)
        byGame.push({ total: line.total, complete: line.state === 'complete' })
      }
      return {
        bowlerNo: latest.bowlerNo,
        name: latest.name,
        squadId: gameOf(latest)?.squadId ?? 0,
        games: byGame,
        total: sum(bowled, 'total'),
        handicap: sum(bowled, 'handicap'),
        average: complete.length > 0 ? Math.floor(sum(complete, 'total') / complete.length) : null,
        strikes: hasBalls ? sum(bowled, 'strikes') : null,
        spares: hasBalls ? sum(bowled, 'spares') : null,
      }
    })
    .sort((a, b) => b.total + b.handicap - (a.total + a.handicap))
}

function correctionsIn(
  store: Store,
  entry: JournalEntry,
  lines: readonly StoredLine[],
  games: readonly GameRow[],
): CorrectionView[] {
  return entry.changes.flatMap(({ table, id, before, after }) => {
    const line = table === 'lines' && lines.find((each) => each.id === id)
    if (!line || !before || !after || !('balls' in after || 'total' in after)) return []
    const told = ({ balls, total }: typeof after): string => {
      if (typeof balls !== 'string') return `${total}`
      const score = scoreLine(line.rules, decodeLine(balls))
      return `${printMarks(line.rules, score)} = ${total ?? score.total}`
    }
    const gameNumber = games.find((game) => game.id === line.gameId)?.number ?? 1
    return {
      atMs: entry.atMs,
      by: staffName(store, entry.accountId),
      name: line.name,
      gameNumber,
      before: told(before),
      after: told(after),
    }
  })
}
