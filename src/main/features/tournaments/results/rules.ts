import { z } from 'zod'
import { handicapRules, prize } from '../../../../shared/competition/inputs'
import { cents, wholeNumber } from '../../../../shared/inputs'
import { formatIds } from '../../../scoring'

export const maxEntries = 400
export const maxTeamSize = 6
const maxGames = 12

/** A rule that is left out takes its default. */
export const tournamentRules = z
  .object({
    ...handicapRules.shape,
    format: z.enum(formatIds).default('tenpin'),
    games: wholeNumber(1, maxGames, `Qualifying is 1 to ${maxGames} games.`).default(3),
    baker: z.enum(['none', 'finals', 'all']).default('none'),
    /** The most entries that share a lane. Null is as many as make six rows on its sheet. */
    perLane: wholeNumber(1, 12, 'A lane takes 1 to 12 entries.').nullable().default(null),
    /** How many lanes to the right everyone moves after each game. */
    moveLanes: wholeNumber(0, 12, 'Entries move by 0 to 12 lanes.').default(0),
    finals: z.enum(['none', 'stepladder', 'knockout']).default('stepladder'),
    cut: wholeNumber(2, 32, 'The finals are for 2 to 32 entries.').default(5),
    feeCents: cents.default(0),
    /** The part of each fee that is the organiser's. The rest is the prize fund. */
    houseCents: cents.default(0),
    prizes: z
      .array(prize)
      .max(100, 'At most 100 places are paid.')
      .default([{ share: 50 }, { share: 30 }, { share: 20 }]),
  })
  .refine(
    ({ feeCents, houseCents }) => houseCents <= feeCents,
    'The house’s part is more than the whole fee.',
  )

export type Rules = z.output<typeof tournamentRules>
