/** For the random walk: each call, how often it comes up, and its input. */
export default function moves(dice) {
  const { some, recent, oldLine, confirmed } = dice

  return {
    'history.delete': [2, () => ({ lineIds: some(3, oldLine), confirmed: confirmed() })],
    'history.restore': [1, () => ({ lineIds: [recent('lines WHERE hidden')], confirmed: confirmed() })],
  }
}
