import type { LineView } from '../../../main/features/lanes'

export const strikeCheer = (inARow: number): string =>
  ['Strike!', 'Double!', 'Turkey!'][inARow - 1] ?? (inARow === 12 ? 'Perfect game!' : `${inARow} in a row!`)

/** What a bowler's latest ball deserves, if anything. `frame` is the one that it fell in. */
export function cheerFor({ frames }: LineView, frame: number): string | null {
  const thrown = frames.slice(0, frame + 1).filter(({ state }) => state !== 'given')
  const balls = thrown.flatMap(({ boxes }) => boxes.filter((box) => box?.mark))
  if (balls.at(-1)?.clearance === 'spare') return 'Spare!'
  const strikes = balls.length - 1 - balls.findLastIndex((box) => box?.clearance !== 'strike')
  return strikes === 0 ? null : strikeCheer(strikes)
}

/** The start of a run of `size` out of `length` that ends as near to `index` as it can. */
export const runEndingAt = (index: number, size: number, length: number): number =>
  Math.max(0, Math.min(index + 1, length) - size)
