import { localeInUse, numberText } from './locale'

// Money is a whole number of the currency's smallest unit, called cents whatever the currency.

/** A price list is one. Its decimals are stored, since runtimes disagree about those of HUF, IDR and others. */
export interface Currency {
  /** Three letters, such as USD. */
  readonly currency: string
  readonly decimals: number
}

/** For a centre that has never charged, and so has no sums to show. */
export const noCurrency: Currency = { currency: 'USD', decimals: 2 }

/** What this runtime takes a currency's decimals to be. Only for one that a centre is choosing now. */
export const usualDecimals = (currency: string): number =>
  new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits ?? 2

/** `amount × part / whole` to the nearest unit, with a half going up, and no floating point. */
export function share(amount: number, part: number, whole: number): number {
  return Number((2n * BigInt(amount) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole)))
}

/** In whole units, as a spreadsheet holds it. */
export const inUnits = (cents: number, { decimals }: Pick<Currency, 'decimals'>): number =>
  cents / 10 ** decimals || 0

const formats = new Map<string, Intl.NumberFormat>()

export function formatMoney(cents: number, { currency, decimals }: Currency): string {
  const key = `${localeInUse()} ${currency} ${decimals}`
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals }
  const format =
    formats.get(key) ?? new Intl.NumberFormat(localeInUse(), { style: 'currency', currency, ...digits })
  formats.set(key, format)
  return format.format(inUnits(cents, { decimals }))
}

/** An amount as it stands in a field: no symbol, and no grouping. */
export function plainMoney(cents: number, { decimals }: Pick<Currency, 'decimals'>): string {
  const options = { minimumFractionDigits: decimals, useGrouping: false, numberingSystem: 'latn' }
  return numberText(inUnits(cents, { decimals }), options)
}

/** Takes a point or a comma as the decimal mark. Null for no text, and NaN for what is no amount. */
export function parseMoney(text: string, { decimals }: Pick<Currency, 'decimals'>): number | null {
  // A gap between digits only ever sets off thousands, so `60 50` is a slip and not 6,050.
  if (/\d[\s'’]+(?!\d{3}(?!\d))\d/.test(text)) return NaN
  const bare = text.replace(/[\s\p{Sc}'’]/gu, '')
  if (bare === '') return null
  const [, whole = bare, mark = '', fraction = ''] =
    new RegExp(`^(.*)([.,])(\\d{0,${decimals}})$`).exec(bare) ?? []
  const isWhole = /^(\d*|[1-9]\d{0,2}([.,])\d{3}(\2\d{3})*)$/.test(whole) && !(mark && whole.includes(mark))
  if (!isWhole || whole + fraction === '') return NaN
  // With no decimal mark, `12.345` could be a slip of the finger. It is grouping only where this PC groups so.
  if (!mark && whole.includes(plainMoney(0, { decimals: 2 }).charAt(1))) return NaN
  return Number(whole.replace(/\D/g, '') + fraction.padEnd(decimals, '0'))
}
