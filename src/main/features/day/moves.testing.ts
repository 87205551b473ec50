/** For the random walk: each call, how often it comes up, and its input. */
export default function moves(dice) {
  const { day, pick } = dice

  return {
    'day.close': [1, () => ({ day: day(), floatCents: 2000, countedCents: pick([5000, null]) })],
  }
}
