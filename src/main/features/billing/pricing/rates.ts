import { z } from 'zod'
import { cents, lengthMinutes, wholeField, wholeNumber } from '../../../../shared/inputs'
import { usualDecimals, type Currency } from '../../../../shared/money'
import { minutesPerDay } from '../../../../shared/time'
import type { Store, Table } from '../../../store'

export const label = (what: string): z.ZodString =>
  z.string().trim().min(1, `${what} needs a name.`).max(40, 'A name is at most 40 characters.')

export const count = (what: string, least = 0): z.ZodInt => wholeField(what, least, 9999)

export const percent = (what: string): z.ZodInt =>
  wholeNumber(0, 100, `${what} is a whole percentage from 0 to 100.`)

const minute = wholeNumber(0, minutesPerDay - 1, 'Give a time to start and a time to end.')

/** Part of the week. One that ends at or before its start runs on past midnight. */
const hours = z.object({
  /** The days on which it starts, with Sunday as 0. */
  weekdays: z.array(z.int().min(0).max(6)).min(1, 'Choose the days on which it applies.').max(7),
  fromMinute: minute,
  toMinute: minute,
})
export type Hours = z.output<typeof hours>

const prices = z.object({ gameCents: cents.nullable(), hourCents: cents.nullable() })
const priceKeys = ['gameCents', 'hourCents'] as const
export type PriceKey = (typeof priceKeys)[number]

const taxMessage = 'Tax is from 0 to 100 percent, with at most three decimals.'
const taxPercent = z.number(taxMessage).min(0, taxMessage).max(100, taxMessage).multipleOf(0.001, taxMessage)

export const item = z.object({
  label: label('An item'),
  unitCents: cents,
  department: label('A department').default('Other'),
  /** Null for the house's usual rate. */
  taxPercent: taxPercent.nullable().default(null),
})

/** What it includes is for each person, or for each lane. Its games are always each bowler's, and its minutes each lane's. */
const offer = hours
  .extend({
    name: label('A package'),
    per: z.enum(['person', 'lane']),
    priceCents: cents,
    games: wholeNumber(1, 20, 'A package has from 1 to 20 games.').nullable().default(null),
    minutes: lengthMinutes.nullable().default(null),
    shoes: count('The number of shoes').default(0),
    items: z
      .array(z.object({ label: label('An item'), quantity: count('A quantity', 1) }))
      .max(10, 'A package has at most 10 items.')
      .default([]),
  })
  .refine(({ games, minutes }) => (games === null) !== (minutes === null), 'A package has games or minutes.')
export type Package = z.output<typeof offer>

const listOf = <Each extends z.ZodType>(each: Each, most: number, what: string) =>
  z.array(each).max(most, `There can be at most ${most} ${what}.`).default([])

const fields = prices.extend({
  isOn: z.boolean().default(true),
  currency: z.string().regex(/^[A-Z]{3}$/, 'A currency is three capital letters, such as USD.'),
  specials: listOf(hours.extend({ name: label('A rate'), ...prices.shape }), 30, 'rates'),
  shoeCents: cents.nullable().default(null),
  /** A party is given a pair each unless the attendant says otherwise. */
  hasShoesByDefault: z.boolean().default(false),
  extras: listOf(item, 200, 'items'),
  groups: listOf(z.object({ name: label('A price group'), gameCents: cents }), 12, 'price groups'),
  packages: listOf(offer, 30, 'packages'),
  taxPercent: taxPercent.default(0),
  isTaxIncluded: z.boolean().default(false),
  /** Past these, it takes a manager. */
  discountLimitPercent: percent('The limit on discounts').default(25),
  refundLimitCents: cents.default(0),
  /** Receipts are offered on a till roll first. */
  hasRoll: z.boolean().default(false),
  /** Null for the centre's own printer. */
  receiptPrinter: z.string().max(200).nullable().default(null),
})

function problemWith(rates: z.output<typeof fields>): string | undefined {
  const { isOn, gameCents, hourCents, specials, groups, packages, extras } = rates
  if (isOn && gameCents === null && hourCents === null)
    return 'Give a standard price for a game, for an hour, or for both.'
  if (specials.some((one) => priceKeys.some((key) => one[key] !== null && rates[key] === null)))
    return 'A rate for part of the week needs a standard price for the rest of it.'
  if (groups.length > 0 && gameCents === null) return 'Price groups need a standard price for a game.'
  for (const [what, list] of [['price groups', groups] as const, ['packages', packages] as const]) {
    const twice = list.find(({ name }, index) => list.findIndex((each) => each.name === name) !== index)
    if (twice) return `Two ${what} are called ${twice.name}.`
  }
  for (const { name, games, items } of packages) {
    if ((games ? gameCents : hourCents) === null)
      return `${name} needs a standard price for ${games ? 'a game' : 'an hour'}, to charge extras at.`
    const unknown = items.find(({ label }) => !extras.some((extra) => extra.label === label))
    if (unknown) return `${name} includes ${unknown.label}, which is not among the items.`
  }
  return undefined
}

export const ratesInput = fields.superRefine((rates, context) => {
  const message = problemWith(rates)
  if (message) context.addIssue({ code: 'custom', message })
})

export type Rates = z.output<typeof fields> & Currency

export const priceListsTable: Table<{ id: number; rates: string }> = { name: 'priceLists' }

export interface PriceList extends Rates {
  readonly id: number
}

/** The price list with this id, or the newest. */
export function readPriceList(store: Store, id?: number): PriceList | null {
  const row = store.get<{ id: number; rates: string }>(
    'SELECT * FROM priceLists WHERE id = coalesce(?, (SELECT max(id) FROM priceLists))',
    id ?? null,
  )
  return row ? { ...(JSON.parse(row.rates) as Rates), id: row.id } : null
}

/** Those that the currency has had here, or else its usual ones. */
export const decimalsOf = (store: Store, currency: string): number =>
  store.get<Pick<Currency, 'decimals'>>(
    "SELECT rates ->> 'decimals' AS decimals FROM priceLists WHERE rates ->> 'currency' = ? ORDER BY id DESC",
    currency,
  )?.decimals ?? usualDecimals(currency)
