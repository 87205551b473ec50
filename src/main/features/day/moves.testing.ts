/** For the random walk: each call, how often it comes up, and its input. */
export default function moves(dice) {
  const { day } = dice

  return {
    'day.close': [1, () => ({ day: day(), countedCents: 5000 })],
  }
}
