import { z } from 'zod'
import { handicapInBrief } from '../../../../shared/competition'
import { handicapRules } from '../../../../shared/competition/inputs'
import { requiredName, wholeField } from '../../../../shared/inputs'
import { sortedSet } from '../../../../shared/lists'
import { fold } from '../../../../shared/names'
import { formatIds } from '../../../scoring'

export const maxTeamSize = 6
export const maxGames = 6

function pointValue(what: string): z.ZodNumber {
  const message = `${what} is from 0 to 100 points, in halves.`
  return z.number(message).min(0, message).max(100, message).multipleOf(0.5, message)
}

const numbers = (each: z.ZodInt) =>
  z.array(each).max(12, 'List at most 12 numbers.').transform(sortedSet).default([])

/** A basis or a cap that is null is the league's own. */
const division = z.object({
  id: wholeField('A division’s number', 1, 999),
  name: requiredName('A division needs a name.'),
  basis: wholeField('A division’s basis', 1, 450).nullable().default(null),
  cap: wholeField('A division’s cap', 1, 450).nullable().default(null),
})
type Division = z.output<typeof division>

/** Everything in which one league differs from another. A rule that is left out takes its default. */
export const leagueRules = z.object({
  teamSize: wholeField('The size of a team', 1, maxTeamSize).default(4),
  games: wholeField('The number of games a night', 1, maxGames).default(3),
  format: z.enum(formatIds).default('tenpin'),
  changeLanes: z.boolean().default(true),

  /** The games, from 1, in which each team shares one line. */
  bakerGames: numbers(wholeField('A Baker game', 1, maxGames)),

  ...handicapRules.shape,
  handicapBy: z.enum(['bowler', 'team']).default('bowler'),
  divisions: z
    .array(division)
    .max(8, 'A league has at most 8 divisions.')
    .refine(
      (all) =>
        [({ id }: Division) => id, ({ name }: Division) => fold(name)].every(
          (key) => new Set(all.map<unknown>(key)).size === all.length,
        ),
      'Two divisions have the same name.',
    )
    .default([]),

  averageUsed: z.enum(['before', 'including']).default('before'),
  enteringGames: wholeField('The number of games that an entering average holds', 1, 999).default(9),
  substituteAverage: z.enum(['own', 'replaced']).default('own'),

  absentLess: wholeField('What an absent bowler loses', 0, 100).default(10),
  absentUnit: z.enum(['pins', 'percent']).default('pins'),
  vacancyScore: wholeField('The vacancy score', 0, 450).default(120),
  vacancyHandicap: wholeField('A vacancy’s handicap', 0, 450).nullable().default(null),
  newBowlerGames: wholeField('The number of games for which a new bowler counts as a vacancy', 0, 99).default(
    0,
  ),
  late: z.enum(['catch-up', 'tenths']).default('catch-up'),

  gamePoints: pointValue('A game').default(1),
  seriesPoints: pointValue('The series').default(1),
  bowlerGamePoints: pointValue('A bowler’s game').default(0),
  bowlerSeriesPoints: pointValue('A bowler’s series').default(0),
  unopposed: z.enum(['earn', 'all']).default('earn'),
  earnWithin: wholeField('The margin for earning a point', 0, 100).default(10),
  tieBreak: z.enum(['handicap', 'scratch']).default('handicap'),
  /** The numbers of the weeks in which points start again from nothing. */
  restartWeeks: numbers(wholeField('A week in which points restart', 2, 99)),
})

export type Rules = z.output<typeof leagueRules>

export function pointsAtStake(rules: Rules): number {
  const perBowler =
    (rules.games - rules.bakerGames.length) * rules.bowlerGamePoints + rules.bowlerSeriesPoints
  return rules.games * rules.gamePoints + rules.seriesPoints + rules.teamSize * perBowler
}

/** The rules in a line, for the foot of a sheet. */
export function rulesInBrief(rules: Rules): string {
  const own = rules.divisions
    .filter(({ basis }) => basis !== null)
    .map(({ name, basis }) => `${name} ${basis}`)
  const byBowler =
    handicapInBrief(rules) + (rules.handicapped && own.length > 0 ? ` (${own.join(', ')})` : '')
  return [
    rules.handicapped && rules.handicapBy === 'team'
      ? `Handicap ${rules.percent}% of the teams’ difference`
      : byBowler,
    `absent: average − ${rules.absentLess}${rules.absentUnit === 'percent' ? '%' : ''}`,
    `vacancy ${rules.vacancyScore}`,
    `${pointsAtStake(rules)} points a match`,
  ].join(' · ')
}
