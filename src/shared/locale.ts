let locale: string | undefined

/** Sets the regional format for numbers, dates, times and money, where it is not the runtime's own. */
export function useLocale(tag: string | undefined): void {
  locale = tag
}

export const localeInUse = (): string | undefined => locale

export const numberText = (value: number, style?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(locale, style)

export const fixedText = (value: number, decimals: number): string =>
  numberText(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals })
