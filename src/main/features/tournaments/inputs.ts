import { z } from 'zod'
import { id, laneNumber, personName, requiredName, wholeNumber } from '../../../shared/inputs'
import { maxLanes } from '../../../shared/limits'
import { sortedSet } from '../../../shared/lists'
import { period } from '../bookings'
import { maxEntries, maxTeamSize, tournamentRules } from './results'

export const ofTournament = z.object({ tournamentId: id })

/** What brackets, pots and money belong to: `tournament:5`, or `night:12` for a league's week. */
export const host = z.templateLiteral([z.enum(['tournament', 'night']), ':', id])
export type Host = z.output<typeof host>
export const ofHost = z.object({ host })

export const plan = period.omit({ minutes: true }).extend({
  name: requiredName('Type a name for the tournament.'),
  lanes: z.array(laneNumber).min(1, 'Choose the lanes.').max(maxLanes).transform(sortedSet),
  rules: tournamentRules.prefault({}),
})
export type Plan = z.output<typeof plan>

const bowler = z.object({
  name: requiredName('Every bowler needs a name.'),
  /** Without it, the one regular of that name is meant, or else a new one. */
  regularId: id.optional(),
  average: wholeNumber(0, 450, 'An average is a whole number from 0 to 450.').nullable().default(null),
})

export const newEntry = z.object({
  team: personName.default(''),
  division: z.string().trim().max(20, 'A division’s name is at most 20 characters.').default(''),
  bowlers: z
    .array(bowler)
    .min(1, 'An entry needs a bowler.')
    .max(maxTeamSize, `A team is at most ${maxTeamSize} bowlers.`),
})
export type NewEntry = z.output<typeof newEntry>

export const newEntries = z
  .array(newEntry)
  .max(maxEntries, `A tournament takes at most ${maxEntries} entries.`)
