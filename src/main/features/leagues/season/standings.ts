import { highest, ranked } from '../../../../shared/competition'
import type { League, Team, Week } from './league'
import type { Points, SideResult } from './match/match'
import type { Rules } from './rules'
import type { WeekResult } from './season'

export interface Standing extends Points {
  /** Teams that nothing parts share a place. */
  readonly place: number
  readonly team: Team
  readonly pins: number
  readonly pinsWithHandicap: number
}

/** One part of a split season. */
export interface Part {
  readonly title: string
  readonly standings: readonly Standing[]
}

const partOf = ({ restartWeeks }: Rules, weekNumber: number): number =>
  restartWeeks.filter((number) => number <= weekNumber).length

function tableOf({ rules, teams }: League, weeks: readonly WeekResult[], withCarried: boolean): Standing[] {
  const carried = Number(withCarried)
  const rows = new Map(
    teams.map((team) => [
      team.id,
      {
        team,
        won: carried * team.carriedWon,
        lost: carried * team.carriedLost,
        unearned: carried * team.carriedUnearned,
        pins: carried * team.carriedPins,
        pinsWithHandicap: carried * team.carriedPinsWithHandicap,
      },
    ]),
  )
  for (const { matches } of weeks.filter(({ kind }) => kind !== 'roll-off')) {
    for (const { sides } of matches) {
      for (const side of sides) {
        const row = rows.get(side.team.id)
        if (!row) continue
        row.won += side.won
        row.lost += side.lost
        row.unearned += side.unearned
        row.pins += side.pins
        row.pinsWithHandicap += side.pinsWithHandicap
      }
    }
  }
  const pins = rules.handicapped && rules.tieBreak === 'handicap' ? 'pinsWithHandicap' : 'pins'
  return ranked([...rows.values()], (a, b) => b.won - a.won || b[pins] - a[pins])
}

/** The whole season's table after these weeks, with what each team carried in. A roll-off is no part of it. */
export const standingsOf = (league: League, weeks: readonly WeekResult[]): Standing[] =>
  tableOf(league, weeks, true)

/** The parts that these weeks reach into. None unless the season is split. */
export function partsOf(league: League, weeks: readonly WeekResult[]): Part[] {
  const { rules } = league
  if (rules.restartWeeks.length === 0) return []
  const first = partOf(rules, Math.min(...league.weeks.map(({ number }) => number)))
  const last = Math.max(first, ...weeks.map(({ number }) => partOf(rules, number)))
  return Array.from({ length: last - first + 1 }, (_, index) => {
    const part = first + index
    const own = weeks.filter(({ number }) => partOf(rules, number) === part)
    return {
      title: rules.restartWeeks.length === 1 ? `${part ? 'Second' : 'First'} half` : `Part ${part + 1}`,
      standings: tableOf(league, own, index === 0),
    }
  })
}

/** The table that is being bowled for after these weeks: the latest part's, or the season's. */
export const currentTable = (league: League, weeks: readonly WeekResult[]): readonly Standing[] =>
  partsOf(league, weeks).at(-1)?.standings ?? standingsOf(league, weeks)

const winnersOf = (league: League, weeks: readonly WeekResult[]): Team[] => [
  ...new Set(partsOf(league, weeks).flatMap(({ standings }) => standings[0]?.team ?? [])),
]

/** The teams of a position round or a roll-off, two to a pair. A team that won every part has nobody to meet. */
export function orderForDraw(league: League, { kind }: Week, earlier: readonly WeekResult[]): Team[] {
  const table = currentTable(league, earlier).map(({ team }) => team)
  if (kind === 'position') return table
  if (league.rules.restartWeeks.length === 0) return table.slice(0, 2)
  const winners = winnersOf(league, earlier)
  return winners.length > 1 ? winners : []
}

/** Those who bowled the roll-off, best first: two by their points and then their pins, and more by pins alone. */
function rollOffOrder({ matches }: WeekResult): (SideResult & { place: number })[] {
  const sides = matches.flatMap((match) => match.sides)
  return ranked(
    sides,
    (a, b) => (sides.length === 2 ? b.won - a.won : 0) || b.pinsWithHandicap - a.pinsWithHandicap,
  )
}

/** The season's table with whoever bowled a finished roll-off at its top, or else the winner of every part. */
export function finalStandings(league: League, weeks: readonly WeekResult[]): Standing[] {
  const rollOff = weeks.findLast(
    ({ kind, hasBegun, isComplete }) => kind === 'roll-off' && hasBegun && isComplete,
  )
  const winners = winnersOf(league, weeks)
  const top = rollOff
    ? rollOffOrder(rollOff)
    : winners.length === 1
      ? winners.map((team) => ({ team, place: 1 }))
      : []
  const rank = (row: Standing): number =>
    top.find(({ team }) => team.id === row.team.id)?.place ?? top.length + row.place
  return ranked(standingsOf(league, weeks), (a, b) => rank(a) - rank(b))
}

/** Known once every week is complete. More than one is a tie, and a split season waits for its roll-off. */
export function championsOf(league: League, weeks: readonly WeekResult[]): Team[] {
  const isOver = weeks.length === league.weeks.length && weeks.every(({ isComplete }) => isComplete)
  const awaitsRollOff = winnersOf(league, weeks).length > 1 && !weeks.some(({ kind }) => kind === 'roll-off')
  if (!isOver || awaitsRollOff) return []
  return highest(finalStandings(league, weeks), ({ place }) => -place).map(({ team }) => team)
}
