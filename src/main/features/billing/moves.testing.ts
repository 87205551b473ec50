/** For the random walk: each call, how often it comes up, and its input. */
export default function moves(dice) {
  const { chance, pick, recent, lane, visitId, bookingId, valueOf, db } = dice
  const method = () => pick(['cash', 'card', 'other'])

  const allWeek = { weekdays: [0, 1, 2, 3, 4, 5, 6], fromMinute: 0, toMinute: 0 }

  async function payment() {
    const id = visitId()
    const dueCents = (await valueOf('billing.bill', { visitId: id }))?.dueCents
    return { visitId: id, method: method(), amountCents: chance() ? dueCents : 100 }
  }

  return {
    'billing.saveReceipts': [
      1,
      () => ({ hasRoll: chance(0.5), receiptPrinter: null, sheets: pick([undefined, { paper: 'a4' }]) }),
    ],
    'billing.saveRates': [
      1,
      () => ({
        currency: 'USD',
        isOn: chance(0.8),
        gameCents: 550,
        hourCents: pick([null, 3600]),
        shoeCents: 400,
        taxPercent: pick([0, 8.25]),
        isTaxIncluded: chance(),
        hasShoesByDefault: chance(),
        groups: [{ name: 'Junior', gameCents: 375 }],
        packages: [{ name: 'Special', per: 'person', priceCents: 1299, games: 2, shoes: 1, ...allWeek }],
      }),
    ],
    'billing.start': [2, () => ({ visitId: visitId() })],
    'billing.edit': [
      2,
      () => ({
        visitId: visitId(),
        ...pick([
          { basis: 'hour' },
          { games: 2 },
          { minutes: 30 },
          { discountPercent: 15 },
          { discountCents: 900 },
          { package: pick(['Special', null]) },
          { group: { bowlerNo: 1, name: 'Junior' } },
        ]),
      }),
    ],
    'billing.addCharge': [1, () => ({ visitId: visitId(), label: 'Socks', unitCents: 200 })],
    'billing.removeCharge': [
      1,
      () =>
        pick(
          db
            .prepare('SELECT visitId, charges.id AS chargeId FROM charges JOIN bills ON bills.id = billId')
            .all(),
        ),
    ],
    'billing.extend': [1, () => ({ lane: lane(), minutes: pick([15, -15]) })],
    'billing.pay': [4, payment],
    'billing.deposit': [
      2,
      () => ({ bookingId: bookingId(), method: method(), amountCents: pick([1000, 1000, -1000]) }),
    ],
    'billing.keepDeposit': [0.5, () => ({ bookingId: bookingId() })],
    'billing.bookPackage': [1, () => ({ bookingId: bookingId(), package: pick(['Special', null]) })],
    'billing.void': [1, () => ({ paymentId: recent('ledgerEntries'), reason: 'Keyed twice' })],
  }
}
