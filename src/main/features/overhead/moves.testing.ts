/** For the random walk: each call, how often it comes up, and its input. */
export default function moves(dice) {
  const { some, anyLane } = dice

  return {
    'overhead.choose': [1, () => ({ lanes: some(3, anyLane) })],
    'overhead.show': [0.3, () => undefined],
    'overhead.hide': [0.3, () => undefined],
  }
}
