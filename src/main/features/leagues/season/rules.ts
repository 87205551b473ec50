import { z } from 'zod'
import { handicapInBrief } from '../../../../shared/competition'
import { handicapRules } from '../../../../shared/competition/inputs'
import { personName } from '../../../../shared/inputs'
import { fold } from '../../../../shared/names'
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

const numbers = (each: z.ZodInt) =>
  z
    .array(each)
    .max(12, 'List at most 12 numbers.')
    .transform((all) => [...new Set(all)].sort((a, b) => a - b))
    .default([])

/** A basis or a cap that is null is the league's own. */
const division = z.object({
  id: whole('A division’s number', 1, 999),
  name: personName.refine((name) => name !== '', 'A division needs a name.'),
  basis: whole('A division’s basis', 1, 450).nullable().default(null),
  cap: whole('A division’s cap', 1, 450).nullable().default(null),
})
type Division = z.output<typeof division>

/** Everything in which one league differs from another. A rule that is left out takes its default. */
export const leagueRules = z.object({
  teamSize: whole('The size of a team', 1, maxTeamSize).default(4),
  games: whole('The number of games a night', 1, maxGames).default(3),
  format: z.enum(formatIds).default('tenpin'),
  changeLanes: z.boolean().default(true),

  /** The games, from 1, in which each team shares one line. */
  bakerGames: numbers(whole('A Baker game', 1, maxGames)),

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
  enteringGames: whole('The number of games that an entering average holds', 1, 999).default(9),
  substituteAverage: z.enum(['own', 'replaced']).default('own'),

  absentLess: whole('What an absent bowler loses', 0, 100).default(10),
  absentUnit: z.enum(['pins', 'percent']).default('pins'),
  vacancyScore: whole('The vacancy score', 0, 450).default(120),
  vacancyHandicap: whole('A vacancy’s handicap', 0, 450).nullable().default(null),
  newBowlerGames: whole('The number of games for which a new bowler counts as a vacancy', 0, 99).default(0),
  late: z.enum(['catch-up', 'tenths']).default('catch-up'),

  gamePoints: pointValue('A game').default(1),
  seriesPoints: pointValue('The series').default(1),
  bowlerGamePoints: pointValue('A bowler’s game').default(0),
  bowlerSeriesPoints: pointValue('A bowler’s series').default(0),
  unopposed: z.enum(['earn', 'all']).default('earn'),
  earnWithin: whole('The margin for earning a point', 0, 100).default(10),
  tieBreak: z.enum(['handicap', 'scratch']).default('handicap'),
  /** The numbers of the weeks in which points start again from nothing. */
  restartWeeks: numbers(whole('A week in which points restart', 2, 99)),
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
