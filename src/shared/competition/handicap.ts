export interface HandicapRules {
  readonly handicapped: boolean
  readonly percent: number
  readonly basis: number
  readonly rounding: 'down' | 'nearest'
  readonly cap: number | null
  readonly allowNegative: boolean
}

/** In hundredths of a pin, since 0.7 × 90 falls short of 63 in floating point. */
export const exactHandicap = ({ basis, percent }: HandicapRules, average: number): number =>
  (basis - average) * percent

export function roundedHandicap(rules: HandicapRules, average: number): number {
  const hundredths = exactHandicap(rules, average)
  const size = Math.floor((Math.abs(hundredths) + (rules.rounding === 'nearest' ? 50 : 0)) / 100)
  return hundredths < 0 && size > 0 ? -size : size
}

/** Pins a game. */
export function handicapFor(rules: HandicapRules, average: number): number {
  if (!rules.handicapped) return 0
  const rounded = roundedHandicap(rules, average)
  return Math.min(rules.cap ?? Infinity, rules.allowNegative ? rounded : Math.max(0, rounded))
}

export function handicapInBrief({ handicapped, percent, basis, cap }: HandicapRules): string {
  return handicapped ? `Handicap ${percent}% of ${basis}${cap === null ? '' : `, at most ${cap}`}` : 'Scratch'
}
