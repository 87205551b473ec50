/** For the random walk: each call, how often it comes up, and its input. */
export default function moves(dice) {
  const { upTo, chance, name, bookingId, slot } = dice

  return {
    'bookings.book': [3, () => ({ ...slot(), name: name(), weeks: upTo(2) })],
    'bookings.change': [1, () => ({ id: bookingId(), withLaterWeeks: chance(), slot: slot() })],
    'bookings.cancel': [1, () => ({ id: bookingId(), withLaterWeeks: chance() })],
    'bookings.noShow': [1, () => ({ id: bookingId() })],
    'bookings.undo': [2, () => undefined],
  }
}
