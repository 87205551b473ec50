import { z } from 'zod'
import { businessDay, id, laneNumber, requiredName, wholeField } from '../../../shared/inputs'
import { period } from '../bookings'
import { leagueRules, maxGames, maxTeamSize } from './season'

export const maxTeams = 48

export const plan = period.omit({ day: true }).extend({
  name: requiredName('The league needs a name.'),
  firstDay: businessDay,
  firstWeek: wholeField('The number of the first week', 1, 99).default(1),
  weekCount: wholeField('The number of weeks', 1, 60),
  firstLane: laneNumber.refine((lane) => lane % 2 === 1, 'Pairs start on an odd lane, such as 1 or 7.'),
  rules: leagueRules.prefault({}),
})
export type Plan = z.output<typeof plan>

const high = wholeField('A high score so far', 0, 20_000).default(0)
const carriedHighs = {
  carriedHighGame: high,
  carriedHighSeries: high,
  carriedHighGameWithHandicap: high,
  carriedHighSeriesWithHandicap: high,
}

/** Without `regularId`, the name finds the regular or makes a new one. */
export const person = z.object({
  name: requiredName('A bowler needs a name.'),
  regularId: id.nullable().default(null),
  /** The member whose name this mends. Without it, another name is another person. */
  renames: id.nullable().default(null),
  /** Left out, it stays as it is, or is the one on their profile. */
  divisionId: id.nullable().optional(),
  ...carriedHighs,
  enteringAverage: wholeField('An entering average', 1, 450).nullable().default(null),
  carriedPins: wholeField('A bowler’s pinfall so far', 0, 500_000).default(0),
  carriedGames: wholeField('A bowler’s number of games so far', 0, 999).default(0),
})
export type Person = z.output<typeof person>

const pointsMessage = 'Points so far are from 0 to 9,999, in quarters.'
const carriedPoints = z
  .number(pointsMessage)
  .min(0, pointsMessage)
  .max(9999, pointsMessage)
  .multipleOf(0.25, pointsMessage)
  .default(0)
const carriedPins = wholeField('A team’s pinfall so far', 0, 5_000_000).default(0)

export const team = z.object({
  name: requiredName('A team needs a name.'),
  /** In line-up order, with null for a vacancy. */
  bowlers: z.array(person.nullable()).max(100),
  carriedWon: carriedPoints,
  carriedLost: carriedPoints,
  carriedUnearned: carriedPoints,
  ...carriedHighs,
  carriedPins,
  carriedPinsWithHandicap: carriedPins,
})
export type NewTeam = z.output<typeof team>

export const substitutes = z.array(person).max(200, 'A league lists at most 200 substitutes.')

const scoreMessage = 'A score is a whole number, or A for absent.'

/** One box as it is typed. Null is a game still to be bowled. */
const typed = z.union([z.int(scoreMessage).min(0, scoreMessage), z.literal('absent'), z.null()], scoreMessage)
export type Typed = z.output<typeof typed>

const reasonMessage = 'A figure that is set by hand needs a reason, of at most 80 characters.'
const byHand = (value: z.ZodNumber) =>
  z
    .object({ value, reason: z.string(reasonMessage).trim().min(1, reasonMessage).max(80, reasonMessage) })
    .nullable()
    .default(null)

const cardRow = z.object({
  position: z.int().min(1).max(maxTeamSize),
  memberId: id,
  games: z.array(typed).max(maxGames),
  handicap: byHand(wholeField('A handicap', -450, 450)),
})
export type CardRow = z.output<typeof cardRow>

const wonMessage = 'Points are a number from 0 up, in quarters.'

/** A position with no row is a vacancy. */
export const cardSide = z.object({
  teamId: id,
  /** Of the whole night. It takes the team off its lane, unless those who are there bowl on for their averages. */
  forfeit: z.boolean().default(false),
  bowlsOn: z.boolean().default(false),
  /** Single games, from 0. */
  forfeitedGames: z
    .array(
      z
        .int()
        .min(0)
        .max(maxGames - 1),
    )
    .max(maxGames)
    .default([]),
  points: byHand(z.number(wonMessage).min(0, wonMessage).multipleOf(0.25, wonMessage)),
  /** The team's total in each Baker game, by game. */
  baker: z.array(typed).max(maxGames).default([]),
  rows: z.array(cardRow).max(2 * maxTeamSize, `A team’s card has at most ${2 * maxTeamSize} bowlers.`),
})
export type CardSide = z.output<typeof cardSide>
