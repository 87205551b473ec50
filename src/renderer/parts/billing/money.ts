// Money is a whole number of the currency's smallest unit, written as this PC writes it.

const formats = new Map<string, Intl.NumberFormat>()

function formatOf(currency: string): Intl.NumberFormat {
  const format = formats.get(currency) ?? new Intl.NumberFormat(undefined, { style: 'currency', currency })
  formats.set(currency, format)
  return format
}

const digitsOf = (currency: string): number => formatOf(currency).resolvedOptions().maximumFractionDigits ?? 2

export const formatMoney = (cents: number, currency: string): string =>
  formatOf(currency).format(cents / 10 ** digitsOf(currency) || 0)

/** An amount as it stands in a field: no symbol, and no grouping. */
export function plainMoney(cents: number, currency: string): string {
  const minimumFractionDigits = digitsOf(currency)
  const options = { minimumFractionDigits, useGrouping: false, numberingSystem: 'latn' }
  return (cents / 10 ** minimumFractionDigits).toLocaleString(undefined, options)
}

/** Takes a point or a comma as the decimal mark. Null for no text, and NaN for what is no amount. */
export function parseMoney(text: string, currency: string): number | null {
  const bare = text.replace(/[\s\p{Sc}'’]/gu, '')
  if (bare === '') return null
  const digits = digitsOf(currency)
  const [, whole = bare, mark = '', fraction = ''] =
    new RegExp(`^(.*)([.,])(\\d{0,${digits}})$`).exec(bare) ?? []
  const isWhole = /^(\d*|[1-9]\d{0,2}([.,])\d{3}(\2\d{3})*)$/.test(whole) && !(mark && whole.includes(mark))
  if (!isWhole || whole + fraction === '') return NaN
  // With no decimal mark, `12.345` could be a slip of the finger. It is grouping only where this PC groups so.
  if (!mark && whole.includes(plainMoney(0, 'USD').charAt(1))) return NaN
  return Number(whole.replace(/\D/g, '') + fraction.padEnd(digits, '0'))
}
