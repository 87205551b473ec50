import { z } from 'zod'
import { cents, wholeNumber } from '../inputs'

const whole = (what: string, most: number): z.ZodInt =>
  wholeNumber(1, most, `${what} is a whole number from 1 to ${most}.`)

/** A rule that is left out takes its default. */
export const handicapRules = z.object({
  handicapped: z.boolean().default(true),
  percent: whole('The handicap’s percentage', 100).default(90),
  basis: whole('The handicap’s basis', 450).default(220),
  rounding: z.enum(['down', 'nearest']).default('down'),
  cap: whole('A cap on the handicap', 450).nullable().default(null),
  allowNegative: z.boolean().default(false),
})

export const prize = z.union(
  [z.strictObject({ cents }), z.strictObject({ share: whole('A share', 100) })],
  'A prize is an amount, or a share from 1 to 100.',
)
