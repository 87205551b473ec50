export const minuteMs = 60_000
export const hourMs = 60 * minuteMs
export const dayMs = 24 * hourMs
export const minutesPerDay = 24 * 60

export interface Span {
  readonly fromMs: number
  readonly toMs: number
}

export const overlaps = (one: Span, other: Span): boolean =>
  one.fromMs < other.toMs && other.fromMs < one.toMs
