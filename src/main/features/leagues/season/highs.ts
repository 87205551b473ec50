import { isOwnScore } from './line-up'
import type { Rules } from './rules'
import { sidesOf, type WeekResult } from './season'

export interface HighList {
  readonly title: string
  readonly holders: readonly { readonly name: string; readonly score: number }[]
}

interface Feat {
  readonly holderId: number
  readonly name: string
  readonly scratch: number
  readonly total: number
}

const placesListed = 3
/** Ties for the last place are listed too, as far as there is room. */
const mostListed = 6

/** The season's best games and series. Only whole games that were bowled count for a bowler. */
export function highsOf(rules: Rules, weeks: readonly WeekResult[]): HighList[] {
  const sides = sidesOf(weeks)
  const rows = sides.flatMap(({ rows }) => rows)
  const turnedOut = sides.filter((side) => side.rows.some(({ boxes }) => boxes.some(isOwnScore)))
  const teamColumns = (from: number, to: number): Feat[] =>
    turnedOut.flatMap(({ team, columns }) =>
      columns
        .slice(from, to)
        .filter(({ won, isBegun }) => won !== null && isBegun)
        .map(({ scratch, total }) => ({ holderId: team.id, name: team.name, scratch, total })),
    )
  const games = rows.flatMap(({ memberId, name, boxes }) =>
    boxes
      .filter(({ kind }) => kind === 'bowled')
      .map(({ pins, handicap }) => ({
        holderId: memberId ?? 0,
        name,
        scratch: pins,
        total: pins + handicap,
      })),
  )
  const series = rows
    .filter(({ boxes }) => boxes.every(({ kind }) => kind === 'bowled'))
    .map((row) => ({
      holderId: row.memberId ?? 0,
      name: row.name,
      scratch: row.series,
      total: row.seriesWithHandicap,
    }))

  const feats: [string, Feat[]][] = [
    ['Game', games],
    ['Series', series],
    ['Team game', teamColumns(0, rules.games)],
    ['Team series', teamColumns(rules.games, rules.games + 1)],
  ]
  return [
    ...feats.map(([what, all]) => best(`${what}, scratch`, all, 'scratch')),
    ...(rules.handicapped ? feats.map(([what, all]) => best(`${what}, handicap`, all, 'total')) : []),
  ].filter(({ holders }) => holders.length > 0)
}

function best(title: string, feats: readonly Feat[], figure: 'scratch' | 'total'): HighList {
  const bests = new Map<number, HighList['holders'][number]>()
  for (const feat of feats.toSorted((a, b) => b[figure] - a[figure])) {
    if (!bests.has(feat.holderId)) bests.set(feat.holderId, { name: feat.name, score: feat[figure] })
  }
  const ranked = [...bests.values()]
  const least = ranked[placesListed - 1]?.score ?? -Infinity
  return { title, holders: ranked.filter(({ score }) => score >= least).slice(0, mostListed) }
}
