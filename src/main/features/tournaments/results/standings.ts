import { sum } from '../../../../shared/lists'
import {
  entryHandicap,
  gamesOf,
  isRanked,
  partedByRollOffs,
  qualifying,
  type Entry,
  type Tie,
  type Tournament,
} from './tournament'

export interface Standing {
  readonly entry: Entry
  /** Null for an entry that has withdrawn. */
  readonly place: number | null
  readonly games: readonly (number | null)[]
  /** Over the finished games. */
  readonly scratch: number
  readonly handicap: number
  readonly total: number
}

export interface Standings {
  /** Best first, and then those who withdrew. */
  readonly rows: readonly Standing[]
  readonly isComplete: boolean
  /** How many go to the finals. None, if there are no finals. */
  readonly cut: number
  readonly tieAtCut: Tie | null
  /** The finalists, top seed first, once they are known. */
  readonly seeds: readonly Entry[] | null
}

/** The higher last game is ahead, and then the game before it. */
const byLastGames = (a: Standing, b: Standing): number =>
  a.games.map((pins, game) => (b.games[game] ?? 0) - (pins ?? 0)).findLast((lead) => lead !== 0) ?? 0

export function standingsOf({ rules, entries }: Tournament): Standings {
  const unplaced = new Map(
    entries.map((entry): [Entry, Standing] => {
      const games = gamesOf(rules, entry, qualifying)
      const finished = games.filter((pins) => pins !== null)
      const scratch = sum(finished)
      const handicap = finished.length * entryHandicap(rules, entry, qualifying)
      return [entry, { entry, place: null, games, scratch, handicap, total: scratch + handicap }]
    }),
  )
  const contending = [...unplaced.values()].filter(({ entry }) => isRanked(entry))
  const isComplete = contending.every(({ games }) => !games.includes(null))
  const cut = rules.finals === 'none' || contending.length < 2 ? 0 : Math.min(rules.cut, contending.length)

  const rows: Standing[] = []
  let tieAtCut: Tie | null = null
  for (const tiedOn of [...new Set(contending.map(({ total }) => total))].sort((a, b) => b - a)) {
    const level = contending.filter(({ total }) => total === tiedOn).sort(byLastGames)
    const tied = level.map(({ entry }) => entry)
    for (const tie of partedByRollOffs({ round: qualifying, tiedOn, attempt: 0, entries: tied })) {
      const place = rows.length + 1
      rows.push(...level.filter(({ entry }) => tie.entries.includes(entry)).map((row) => ({ ...row, place })))
      if (isComplete && place <= cut && rows.length > cut) tieAtCut = tie
    }
  }
  return {
    rows: [...rows, ...[...unplaced.values()].filter(({ entry }) => !isRanked(entry))],
    isComplete,
    cut,
    tieAtCut,
    seeds: isComplete && !tieAtCut ? rows.slice(0, cut).map(({ entry }) => entry) : null,
  }
}
