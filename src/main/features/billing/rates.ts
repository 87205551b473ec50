import { z } from 'zod'
import { cents } from '../../../shared/inputs'
import { usualDecimals, type Currency } from '../../../shared/money'
import { dayOf, minuteOfDay, minutesPerDay, weekdayNumber, type InZone } from '../../../shared/time'
import type { Store, Table } from '../../store'

export const label = (what: string): z.ZodString =>
  z.string().trim().min(1, `${what} needs a name.`).max(40, 'A name is at most 40 characters.')

const timeMessage = 'A rate needs a time to start and a time to end.'
const minute = z
  .int(timeMessage)
  .min(0, timeMessage)
  .max(minutesPerDay - 1, timeMessage)

const prices = z.object({ gameCents: cents.nullable(), hourCents: cents.nullable() })

/** Prices for part of the week. One that ends at or before its start runs on past midnight. */
const special = prices.extend({
  name: label('A rate'),
  /** The days on which it starts, with Sunday as 0. */
  weekdays: z.array(z.int().min(0).max(6)).min(1, 'Choose the days on which a rate applies.').max(7),
  fromMinute: minute,
  toMinute: minute,
})
type Special = z.output<typeof special>

const taxMessage = 'Tax is from 0 to 100 percent, with at most three decimals.'

export const ratesInput = prices
  .extend({
    isOn: z.boolean().default(true),
    currency: z.string().regex(/^[A-Z]{3}$/, 'A currency is three capital letters, such as USD.'),
    specials: z.array(special).max(30, 'There can be at most 30 rates.').default([]),
    shoeCents: cents.nullable().default(null),
    extras: z
      .array(z.object({ label: label('A charge'), unitCents: cents }))
      .max(30, 'There can be at most 30 other charges.')
      .default([]),
    taxPercent: z
      .number(taxMessage)
      .min(0, taxMessage)
      .max(100, taxMessage)
      .multipleOf(0.001, taxMessage)
      .default(0),
    isTaxIncluded: z.boolean().default(false),
    /** Receipts are offered on a till roll first. */
    hasRoll: z.boolean().default(false),
  })
  .refine(
    ({ isOn, gameCents, hourCents }) => !isOn || gameCents !== null || hourCents !== null,
    'Give a standard price for a game, for an hour, or for both.',
  )
  .refine(
    (rates) =>
      rates.specials.every((one) => priceKeys.every((key) => one[key] === null || rates[key] !== null)),
    'A rate for part of the week needs a standard price for the rest of it.',
  )

export type Rates = z.output<typeof ratesInput> & Currency

const priceKeys = ['gameCents', 'hourCents'] as const

export interface Price {
  /** Null for the standard price. */
  readonly name: string | null
  readonly cents: number
}

function covers({ weekdays, fromMinute, toMinute }: Special, centre: InZone, atMs: number): boolean {
  const weekday = weekdayNumber(dayOf(centre, atMs))
  const minute = minuteOfDay(centre, atMs)
  const startedToday = weekdays.includes(weekday) && minute >= fromMinute
  if (fromMinute < toMinute) return startedToday && minute < toMinute
  return startedToday || (weekdays.includes((weekday + 6) % 7) && minute < toMinute)
}

/** The price by the clock on the wall. Where two rates cover a moment, the first in the list wins. */
export function priceAt(rates: Rates, key: (typeof priceKeys)[number], centre: InZone, atMs: number): Price {
  const found = rates.specials.find((one) => one[key] !== null && covers(one, centre, atMs))
  return { name: found?.name ?? null, cents: (found ?? rates)[key] ?? 0 }
}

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
