/** For the random walk: each call, how often it comes up, and its input. */
export default function moves(dice) {
  const { upTo, chance, pick, some, recent, anyLane, goTo, name, bookingId, bowler } = dice

  return {
    'floor.select': [1, () => ({ lane: anyLane() })],
    'floor.open': [
      8,
      () => ({
        lanes: chance() ? upTo(2) : [goTo(anyLane())],
        party: pick(['', name()]),
        bowlers: some(3, bowler),
        scoring: pick(['live', 'live', 'paper']),
        plannedGames: pick([null, 1, 2]),
        framesPerTurn: upTo(2),
        minutes: pick([null, 60]),
        shoes: upTo(2),
        ...(chance(0.25) && { bookingId: bookingId() }),
      }),
    ],
    'floor.addWaiting': [2, () => ({ name: name(), headCount: upTo(8) })],
    'floor.removeWaiting': [1, () => ({ id: recent('waiting') })],
    'floor.undoWaiting': [1, () => undefined],
    'floor.seat': [2, () => ({})],
  }
}
