import type { LineView } from '../../main/features/lanes'

/** What a bowler's latest ball deserves, if anything. `frame` is the one that it fell in. */
export function cheerFor({ frames }: LineView, frame: number): string | null {
  const thrown = frames.slice(0, frame + 1).filter(({ state }) => state !== 'given')
  const balls = thrown.flatMap(({ boxes }) => boxes.filter((box) => box?.mark))
  if (balls.at(-1)?.clearance === 'spare') return 'Spare!'
  const strikes = balls.length - 1 - balls.findLastIndex((box) => box?.clearance !== 'strike')
  if (strikes === 0) return null
  return (
    ['Strike!', 'Double!', 'Turkey!'][strikes - 1] ??
    (strikes === 12 ? 'Perfect game!' : `${strikes} in a row!`)
  )
}

/** The start of a run of `size` out of `length` that ends as near to `index` as it can. */
export const runEndingAt = (index: number, size: number, length: number): number =>
  Math.max(0, Math.min(index + 1, length) - size)
