import { setUp } from '../attendant'
import type { Desk } from '../support'
import { price, taxPercent } from './arithmetic'
import { lastMonth, league } from './games'

export const friday = '2026-03-06'
export const birthdayDeposit = 5000

/** A league's teams, as `leagues.create` takes them. */
export const rostersOf = (league) =>
  Object.entries(league).map(([name, team]) => ({
    name,
    bowlers: Object.entries(team).map(([name, { average }]) => ({ name, enteringAverage: average })),
  }))

/** The centre as Friday finds it. This is the only part that does not go through the keyboard. */
export async function seedThePast(desk: Desk) {
  await desk.setClock('2026-02-06T20:00')
  await desk.start()
  await setUp(desk)

  const { visitId, selected } = await desk.call('floor.open', { party: 'Núñez', bowlers: [{ name: 'José' }] })
  const lineId = selected.sheet.up.lineId
  await desk.call('lanes.close', { lane: 1, confirmed: true })
  await desk.call('lanes.openSheet', { visitId })
  for (const mark of lastMonth.José.replaceAll(' ', '')) await desk.call('lanes.typeMark', { lineId, mark })

  await desk.call('billing.saveRates', {
    currency: 'USD',
    gameCents: price.game,
    hourCents: price.hour,
    shoeCents: price.shoes,
    taxPercent,
    hasRoll: true,
    extras: [{ label: 'Cake', unitCents: price.cake }],
    specials: [
      {
        name: 'Evening',
        weekdays: [5, 6],
        fromMinute: 17 * 60,
        toMinute: 2 * 60,
        gameCents: price.eveningGame,
        hourCents: price.eveningHour,
      },
    ],
  })

  const { id: bookingId } = await desk.call('bookings.book', {
    name: 'Ava’s birthday',
    headCount: 9,
    day: friday,
    startMinute: 16 * 60,
    minutes: 90,
    lanes: [9, 10, 11],
  })
  await desk.call('billing.deposit', { bookingId, method: 'card', amountCents: birthdayDeposit })

  await desk.call('leagues.create', {
    name: 'Friday Doubles',
    firstDay: friday,
    startMinute: 19 * 60,
    minutes: 120,
    weekCount: 6,
    firstLane: 1,
    rules: { teamSize: 2, games: 2 },
    teams: rostersOf(league),
    substitutes: [],
  })

  await desk.call('accounts.add', { username: 'Mo', password: 'the manager', role: 'manager' })
  await desk.call('accounts.add', { username: 'Ali', password: 'the attendant', role: 'attendant' })
  await desk.call('accounts.signOut')
}
