import type { TargetView } from '../../../../main/features/lanes'

interface OpenTurn {
  readonly lane: number
  readonly target: Pick<TargetView, 'frame'> | null
}

/**
 * Whose ball a single keypad takes, when a team can be up on both lanes of its pair. It keeps to the lane that it was
 * showing while anyone is up there, so that the other team's ball cannot change the bowler under a thumb.
 */
export function shownTurn<Turn extends OpenTurn>(
  turns: readonly Turn[],
  shownLane: number,
): Turn | undefined {
  const open = turns.filter(({ target }) => target)
  const frameOf = ({ target }: Turn): number => target?.frame ?? 0
  return open.find(({ lane }) => lane === shownLane) ?? open.sort((a, b) => frameOf(a) - frameOf(b))[0]
}
