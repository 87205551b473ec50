import { z } from 'zod'
import { prize } from '../../../../shared/competition/inputs'
import { cents } from '../../../../shared/inputs'
import { maxTeams } from '../inputs'

export const fee = z.object({ lineageCents: cents, prizeCents: cents, expensesCents: cents })

export const amount = cents.refine((value) => value > 0, 'Type an amount above zero.')

const purposeMessage = 'Say what it is for, in at most 80 characters.'
export const purpose = z.string().trim().min(1, purposeMessage).max(80, purposeMessage)

/** Sums come out of the fund first, and shares divide what is left. */
export const prizePlan = z.object({
  /** From first place down. */
  places: z.array(prize).max(maxTeams, `At most ${maxTeams} places are paid.`).default([]),
  /** For the winner of each part of a split season. */
  part: prize.nullable().default(null),
  /** Divided among the teams by the points that they have won. */
  points: prize.nullable().default(null),
  /** By the key of a list of highs. */
  highs: z.record(z.string().max(60), prize).default({}),
})
export type PrizePlan = z.output<typeof prizePlan>
