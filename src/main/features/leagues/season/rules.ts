import { z } from 'zod'
import { formatIds } from '../../../scoring'

export const maxTeamSize = 6
export const maxGames = 6

/** A whole number, with a refusal that names the field and its range. */
export function whole(what: string, least: number, most: number): z.ZodInt {
  const message = `${what} is a whole number from ${least} to ${most.toLocaleString('en')}.`
  return z.int(message).min(least, message).max(most, message)
}

function pointValue(what: string): z.ZodNumber {
  const message = `${what} is from 0 to 100 points, in halves.`
  return z.number(message).min(0, message).max(100, message).multipleOf(0.5, message)
}

/** Everything in which one league differs from another. A rule that is left out takes its default. */
export const leagueRules = z.object({
  teamSize: whole('The size of a team', 1, maxTeamSize).default(4),
  games: whole('The number of games a night', 1, maxGames).default(3),
  format: z.enum(formatIds).default('tenpin'),
  changeLanes: z.boolean().default(true),

  handicapped: z.boolean().default(true),
  percent: whole('The handicap’s percentage', 1, 100).default(90),
  basis: whole('The handicap’s basis', 1, 450).default(220),
  rounding: z.enum(['down', 'nearest']).default('down'),
  cap: whole('A cap on the handicap', 1, 450).nullable().default(null),
  allowNegative: z.boolean().default(false),

  averageUsed: z.enum(['before', 'including']).default('before'),
  enteringGames: whole('The number of games that an entering average holds', 1, 999).default(9),
  substituteAverage: z.enum(['own', 'replaced']).default('own'),

  absentLess: whole('What an absent bowler loses', 0, 100).default(10),
  absentUnit: z.enum(['pins', 'percent']).default('pins'),
  vacancyScore: whole('The vacancy score', 0, 450).default(120),
  late: z.enum(['catch-up', 'tenths']).default('catch-up'),

  gamePoints: pointValue('A game').default(1),
  seriesPoints: pointValue('The series').default(1),
  bowlerGamePoints: pointValue('A bowler’s game').default(0),
  bowlerSeriesPoints: pointValue('A bowler’s series').default(0),
  unopposed: z.enum(['earn', 'all']).default('earn'),
  earnWithin: whole('The margin for earning a point', 0, 100).default(10),
  tieBreak: z.enum(['handicap', 'scratch']).default('handicap'),
})

export type Rules = z.output<typeof leagueRules>

export function pointsAtStake(rules: Rules): number {
  const perBowler = rules.games * rules.bowlerGamePoints + rules.bowlerSeriesPoints
  return rules.games * rules.gamePoints + rules.seriesPoints + rules.teamSize * perBowler
}

/** The rules in a line, for the foot of a sheet. */
export function rulesInBrief(rules: Rules): string {
  const cap = rules.cap === null ? '' : `, at most ${rules.cap}`
  return [
    rules.handicapped ? `Handicap ${rules.percent}% of ${rules.basis}${cap}` : 'Scratch',
    `absent: average − ${rules.absentLess}${rules.absentUnit === 'percent' ? '%' : ''}`,
    `vacancy ${rules.vacancyScore}`,
    `${pointsAtStake(rules)} points a match`,
  ].join(' · ')
}
