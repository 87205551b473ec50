import type { Prize } from '../../../../shared/competition'
import { parseMoney, plainMoney, type Currency } from '../../../../shared/money'

/** `50` is a sum, and `30%` a share of what the sums leave. Null for no text, and undefined for what is neither. */
export function prizeIn(text: string, currency: Currency): Prize | null | undefined {
  const share = Number(/^\s*(\d+)\s*%\s*$/.exec(text)?.[1])
  if (share >= 1 && share <= 100) return { share }
  const cents = parseMoney(text, currency)
  return cents === null ? null : Number.isNaN(cents) ? undefined : { cents }
}

export const prizeText = (prize: Prize | null | undefined, currency: Currency): string =>
  !prize ? '' : 'share' in prize ? `${prize.share}%` : plainMoney(prize.cents, currency)
