import { z } from 'zod'
import { cents, wholeField } from '../inputs'

/** A rule that is left out takes its default. */
export const handicapRules = z.object({
  handicapped: z.boolean().default(true),
  percent: wholeField('The handicap’s percentage', 1, 100).default(90),
  basis: wholeField('The handicap’s basis', 1, 450).default(220),
  rounding: z.enum(['down', 'nearest']).default('down'),
  cap: wholeField('A cap on the handicap', 1, 450).nullable().default(null),
  allowNegative: z.boolean().default(false),
})

export const prize = z.union(
  [z.strictObject({ cents }), z.strictObject({ share: wholeField('A share', 1, 100) })],
  'A prize is an amount, or a share from 1 to 100.',
)
