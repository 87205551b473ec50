import { sortedSet, sum } from '../lists'

/** What one place pays: a sum, or a share of what the sums leave. Shares are whole weights, such as 50, 30 and 20. */
export type Prize = { readonly cents: number } | { readonly share: number }

export interface PrizeMoney {
  readonly cents: readonly number[]
  /** What no prize takes. With `cents`, it adds up to the fund. */
  readonly leftCents: number
  /** By how much the sums passed the fund. They have been cut in proportion. */
  readonly shortCents: number
}

/** Parts in proportion to whole weights, adding up exactly. Odd coins go to the largest remainders, then to the first. */
export function divide(cents: number, weights: readonly number[]): number[] {
  const whole = BigInt(sum(weights))
  if (whole === 0n) return weights.map(() => 0)
  const exact = weights.map((weight) => BigInt(cents) * BigInt(weight))
  const parts = exact.map((each) => Number(each / whole))
  const roundedUp = new Set(
    exact
      .map((each, index) => ({ index, remainder: Number(each % whole) }))
      .sort((a, b) => b.remainder - a.remainder)
      .slice(0, cents - sum(parts))
      .map(({ index }) => index),
  )
  return parts.map((part, index) => part + Number(roundedUp.has(index)))
}

export const divideEvenly = (cents: number, ways: number): number[] => divide(cents, Array(ways).fill(1))

/** What each prize comes to. */
export function prizeAmounts(fundCents: number, prizes: readonly Prize[]): PrizeMoney {
  const sums = prizes.map((prize) => ('cents' in prize ? prize.cents : 0))
  const shortCents = Math.max(0, sum(sums) - fundCents)
  if (shortCents > 0) return { cents: divide(fundCents, sums), leftCents: 0, shortCents }
  const weights = prizes.map((prize) => ('share' in prize ? prize.share : 0))
  const cents = divide(fundCents - sum(sums), weights).map((part, index) => part + (sums[index] ?? 0))
  return { cents, leftCents: fundCents - sum(cents), shortCents }
}

/**
 * What each finisher is paid, in the order of `places`. `prizes` run from first place down, and one that nobody
 * is there to win is struck off. Those who tie pool the prizes that they cover, and split them.
 */
export function payPlaces(
  fundCents: number,
  prizes: readonly Prize[],
  places: readonly number[],
): PrizeMoney {
  const money = prizeAmounts(fundCents, prizes.slice(0, places.length))
  const splits = new Map<number, number[]>()
  let covered = 0
  for (const place of sortedSet(places)) {
    const tied = places.filter((each) => each === place).length
    splits.set(place, divideEvenly(sum(money.cents.slice(covered, covered + tied)), tied))
    covered += tied
  }
  return { ...money, cents: places.map((place) => splits.get(place)?.shift() ?? 0) }
}
