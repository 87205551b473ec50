import type { FormatId } from '../../scoring'
import type { Task } from '../../store'

export interface Honour {
  readonly name: string
  readonly regularId: number | null
  readonly total: number
  /** For an average, how many games it is over. Otherwise the day, and a line of the game or series. */
  readonly games?: number
  readonly day?: string
  readonly lineId?: number
}

export interface Honours {
  readonly games: readonly Honour[]
  readonly series: readonly Honour[]
  readonly averages: readonly Honour[]
  /** How many games an average needs. */
  readonly leastGames: number
}

export interface HonoursRequest {
  readonly format: FormatId
  readonly from: string
  readonly to: string
  readonly leastGames: number
}

interface Game {
  readonly lineId: number
  readonly person: string
  readonly nameId: number
  readonly regularId: number | null
  readonly day: string
  readonly total: number
}

const places = 10

/** Keeps the best few results, one for each person. Of equal ones, the first stays ahead. */
function createRanking() {
  let best: Game[] = []
  return {
    get best(): readonly Game[] {
      return best
    },
    offer(game: Game): void {
      if (game.total <= (best[places - 1]?.total ?? -1)) return
      if (best.some(({ person, total }) => person === game.person && total >= game.total)) return
      best = [...best.filter(({ person }) => person !== game.person), game]
        .sort((a, b) => b.total - a.total)
        .slice(0, places)
    },
  }
}

/** The centre's best in one format and period, scratch, without bumpers and not Baker. It reads every game once. */
export default function honours({ leastGames, ...period }: HonoursRequest, task: Task): Honours {
  const { store } = task
  const games = createRanking()
  const series = createRanking()
  const regulars = new Map<number, { pins: number; games: number }>()
  let today = { day: '', totals: new Map<string, number[]>() }

  // A guest is one person only within a visit, or within a day of an import.
  const rows = store.db
    .prepare<typeof period, Game>(
      `SELECT id AS lineId, nameId, regularId, businessDay AS day, total,
         coalesce('r' || regularId, 'v' || visitId || ':' || bowlerNo, businessDay || ':' || nameId) AS person
       FROM visibleLines WHERE format = @format AND businessDay BETWEEN @from AND @to
         AND state = 'complete' AND NOT bumpers AND bakerId IS NULL ORDER BY businessDay, visitId, id`,
    )
    .iterate(period)
  for (const game of rows) {
    if (game.day !== today.day) {
      today = { day: game.day, totals: new Map() }
      task.progress(0, 1)
    }
    const lastThree = [...(today.totals.get(game.person) ?? []), game.total].slice(-3)
    today.totals.set(game.person, lastThree)
    games.offer(game)
    if (lastThree.length === 3)
      series.offer({ ...game, total: lastThree.reduce((sum, total) => sum + total) })
    if (game.regularId) {
      const soFar = regulars.get(game.regularId) ?? { pins: 0, games: 0 }
      regulars.set(game.regularId, { pins: soFar.pins + game.total, games: soFar.games + 1 })
    }
  }

  const nameOf = (sql: string, id: number): string =>
    store.get<{ text: string }>(`SELECT text FROM names WHERE id = (${sql})`, id)?.text ?? ''
  const named = ({ nameId, regularId, total, day, lineId }: Game): Honour => ({
    name: nameOf('?', nameId),
    regularId,
    total,
    day,
    lineId,
  })
  return {
    games: games.best.map(named),
    series: series.best.map(named),
    averages: [...regulars]
      .filter(([, { games }]) => games >= leastGames)
      .sort(([, a], [, b]) => b.pins / b.games - a.pins / a.games)
      .slice(0, places)
      .map(([regularId, { pins, games }]) => ({
        name: nameOf('SELECT nameId FROM regulars WHERE id = ?', regularId),
        regularId,
        total: Math.floor(pins / games),
        games,
      })),
    leastGames,
  }
}
