import type { Prize } from '../../../shared/competition'
import { parseMoney, plainMoney, type Currency } from '../../../shared/money'

/** Prizes from first place down, such as `50% 30% 20%` or `200, 100, 50`. Null if that cannot be read. */
export function readPrizes(text: string, currency: Pick<Currency, 'decimals'>): Prize[] | null {
  const prizes = text
    .replace(/\s+%/g, '%')
    .split(/(?<=%),|,?\s+|;/)
    .filter(Boolean)
    .map((part): Prize | null => {
      const [, percent] = /^(\d{1,3})%$/.exec(part) ?? []
      const cents = parseMoney(part, currency)
      return percent ? { share: Number(percent) } : cents ? { cents } : null
    })
  return prizes.every((prize) => prize !== null) ? prizes : null
}

export const prizesText = (prizes: readonly Prize[], currency: Pick<Currency, 'decimals'>): string =>
  prizes.map((prize) => ('share' in prize ? `${prize.share}%` : plainMoney(prize.cents, currency))).join(', ')

export function prizesProblem(prizes: readonly Prize[] | null): string | null {
  if (!prizes) return 'List them as 50%, 30%, 20% or as 200, 100, 50.'
  const percent = prizes.reduce((sum, prize) => sum + ('share' in prize ? prize.share : 0), 0)
  return percent === 0 || percent === 100 ? null : `The shares come to ${percent}%, not 100%.`
}
