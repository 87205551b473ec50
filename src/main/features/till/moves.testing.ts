/** For the random walk: each call, how often it comes up, and its input. */
export default function moves({ chance, pick, some, upTo, column, visitId, confirmed }) {
  const items = () =>
    some(3, () => ({
      ...pick([
        { label: 'Cola', unitCents: 275, department: 'Drink', taxPercent: 5.5 },
        { label: 'Pizza', unitCents: 1399, department: 'Food', taxPercent: 0 },
        { label: 'Socks', unitCents: 333, department: 'Shop' },
      ]),
      quantity: upTo(3),
    }))

  return {
    'till.sell': [
      3,
      () => ({
        items: items(),
        discountPercent: pick([0, 0, 15]),
        ...(chance(0.4)
          ? { giftCards: [{ number: '1001', cents: 2000 }], tender: { method: 'card' } }
          : { tender: { method: 'cash', giftCard: pick([undefined, '1001']) } }),
      }),
    ],
    'till.putOnBill': [1, () => ({ visitId: visitId(), bowlerNo: pick([null, 1]), items: items() })],
    'till.refund': [
      1,
      () => ({
        entryId:
          pick(column("SELECT id FROM ledgerEntries WHERE source = 'counter' ORDER BY id DESC LIMIT 4")) ?? 1,
        reason: 'Cold',
        quantities: pick([undefined, [1]]),
      }),
    ],
    'till.moveCash': [
      1,
      () => ({ way: pick(['in', 'out']), cents: 1250, reason: 'Ice', confirmed: confirmed() }),
    ],
  }
}
