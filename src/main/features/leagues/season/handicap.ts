import type { Rules } from './rules'

/** In hundredths of a pin, since 0.7 × 90 falls short of 63 in floating point. */
export const exactHandicap = ({ basis, percent }: Rules, average: number): number =>
  (basis - average) * percent

export function roundedHandicap(rules: Rules, average: number): number {
  const hundredths = exactHandicap(rules, average)
  const size = Math.floor((Math.abs(hundredths) + (rules.rounding === 'nearest' ? 50 : 0)) / 100)
  return hundredths < 0 && size > 0 ? -size : size
}

/** Pins a game. */
export function handicapFor(rules: Rules, average: number): number {
  if (!rules.handicapped) return 0
  const rounded = roundedHandicap(rules, average)
  return Math.min(rules.cap ?? Infinity, rules.allowNegative ? rounded : Math.max(0, rounded))
}

/** Someone who is absent before they have an average scores as a vacancy does. */
export function absentScore({ absentLess, absentUnit, vacancyScore }: Rules, average: number | null): number {
  if (average === null) return vacancyScore
  return absentUnit === 'pins'
    ? Math.max(0, average - absentLess)
    : Math.floor((average * (100 - absentLess)) / 100)
}
