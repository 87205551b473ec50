import { sum } from '../../../../shared/lists'
import type { CarriedHighs, League } from './league'
import { isBaker, isOwnScore, type Row } from './match/line-up'
import type { SideResult } from './match/match'
import { gamesInSeries } from './records'
import { rememberedBy } from './remembered'
import type { Rules } from './rules'
import type { WeekResult } from './season'

const feats = ['game', 'series', 'game-handicap', 'series-handicap'] as const
type Feat = (typeof feats)[number]

export interface HighList {
  /** Stays the same when a division is renamed, so that a prize can name it. */
  readonly key: string
  readonly title: string
  readonly of: 'bowler' | 'team'
  readonly holders: readonly { readonly id: number; readonly name: string; readonly score: number }[]
}

interface Best extends Record<Feat, number> {
  readonly id: number
  readonly name: string
}

const placesListed = 3
/** Ties for the last place are listed too, as far as there is room. */
const mostListed = 6

const carriedBest = (holder: CarriedHighs & Pick<Best, 'id' | 'name'>): [number, Best] => [
  holder.id,
  {
    id: holder.id,
    name: holder.name,
    game: holder.carriedHighGame,
    series: holder.carriedHighSeries,
    'game-handicap': holder.carriedHighGameWithHandicap,
    'series-handicap': holder.carriedHighSeriesWithHandicap,
  },
]

type Feats = Record<Feat, number>

const noFeats = (): Feats => ({ game: 0, series: 0, 'game-handicap': 0, 'series-handicap': 0 })

function noteGame(best: Feats, scratch: number, total: number): void {
  best.game = Math.max(best.game, scratch)
  best['game-handicap'] = Math.max(best['game-handicap'], total)
}

function noteSeries(best: Feats, scratch: number, total: number): void {
  best.series = Math.max(best.series, scratch)
  best['series-handicap'] = Math.max(best['series-handicap'], total)
}

function noteAll(best: Feats | undefined, other: Feats): void {
  if (!best) return
  noteGame(best, other.game, other['game-handicap'])
  noteSeries(best, other.series, other['series-handicap'])
}

function bowlerFeats(rules: Rules, { boxes, series }: Row): Feats {
  const best = noFeats()
  const bowled = boxes.filter(({ kind }) => kind === 'bowled')
  for (const { pins, handicap } of bowled) noteGame(best, pins, pins + handicap)
  if (bowled.length === gamesInSeries(rules))
    noteSeries(best, series, series + sum(bowled.map(({ handicap }) => handicap)))
  return best
}

function teamFeats(rules: Rules, { rows, columns }: SideResult): Feats {
  const best = noFeats()
  if (!rows.some(({ boxes }) => boxes.some(isOwnScore))) return best
  for (const [game, { won, isBegun, scratch, total }] of columns.entries()) {
    if (won === null || !isBegun || isBaker(rules, game)) continue
    if (game < rules.games) noteGame(best, scratch, total)
    else noteSeries(best, scratch, total)
  }
  return best
}

const featsOfSide = rememberedBy<SideResult, { team: Feats; bowlers: { id: number; best: Feats }[] }>()

export const featsIn = (rules: Rules, side: SideResult) =>
  featsOfSide(side, [], () => ({
    team: teamFeats(rules, side),
    bowlers: side.rows.map((row) => ({ id: row.memberId ?? 0, best: bowlerFeats(rules, row) })),
  }))

function holdersOf(bests: readonly Best[], feat: Feat): HighList['holders'] {
  const sorted = bests.filter((best) => best[feat] > 0).sort((a, b) => b[feat] - a[feat])
  const least = sorted[placesListed - 1]?.[feat] ?? 0
  const top = sorted[0]?.[feat]
  return sorted
    .filter((best, index) => best[feat] === top || (best[feat] >= least && index < mostListed))
    .map((best) => ({ id: best.id, name: best.name, score: best[feat] }))
}

/** Every list that the league keeps, by division where it has any. Only whole games that were bowled count. */
export function highsOf({ rules, teams, members }: League, weeks: readonly WeekResult[]): HighList[] {
  const [bowlerBests, teamBests] = [new Map(members.map(carriedBest)), new Map(teams.map(carriedBest))]
  for (const { matches } of weeks.filter(({ hasScores }) => hasScores)) {
    for (const side of matches.flatMap(({ sides }) => sides)) {
      const { team, bowlers } = featsIn(rules, side)
      noteAll(teamBests.get(side.team.id), team)
      for (const { id, best } of bowlers) noteAll(bowlerBests.get(id), best)
    }
  }

  const divisionOf = (divisionId: number | null): number =>
    rules.divisions.find(({ id }) => id === divisionId)?.id ?? 0
  const groups = [...rules.divisions, { id: 0, name: rules.divisions.length > 0 ? 'Others' : '' }]
    .map(({ id, name }) => ({
      key: `bowler-${id}`,
      of: 'bowler' as HighList['of'],
      label: (what: string) => (name ? `${name}: ${what.toLowerCase()}` : what),
      bests: members.flatMap(
        (each) => (divisionOf(each.divisionId) === id && bowlerBests.get(each.id)) || [],
      ),
    }))
    .concat({
      key: 'team',
      of: 'team',
      label: (what) => `Team ${what.toLowerCase()}`,
      bests: [...teamBests.values()],
    })
    .filter(({ bests }) => bests.length > 0)

  const hasOwnHandicap = (of: HighList['of']): boolean =>
    rules.handicapped && (of === 'team' || rules.handicapBy === 'bowler')
  return [feats.slice(0, 2), feats.slice(2)].flatMap((pair, withHandicap) =>
    groups
      .filter(({ of }) => !withHandicap || hasOwnHandicap(of))
      .flatMap(({ key, of, label, bests }) =>
        pair.map((feat, isSeries) => ({
          key: `${key}-${feat}`,
          title: `${label(isSeries ? 'Series' : 'Game')}, ${withHandicap ? 'handicap' : 'scratch'}`,
          of,
          holders: holdersOf(bests, feat),
        })),
      ),
  )
}
