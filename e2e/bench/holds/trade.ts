import { nameOf } from '../names'

const cash = { method: 'cash' }
export const snacks = [
  { label: 'Cola', unitCents: 275, department: 'Drink', quantity: 2 },
  { label: 'Pizza', unitCents: 1399, department: 'Food', quantity: 1 },
]

/** Four bowlers, of whom the first is a regular. */
export const partyOf = (number: number) => [
  { name: nameOf(number), regularId: 1 + number },
  ...[1, 2, 3].map((place) => ({ name: nameOf(1000 + number * 3 + place) })),
]

/** Keys balls until the game on a lane is over. */
export async function bowlGame(desk, lane: number) {
  for (let ball = lane; ; ball++) {
    const entry = { pins: ['X', 7, '/', 'X', 8, 1, 9, '/'][ball % 8] }
    if ((await desk.answer('lanes.ball', { lane, entry })).ok) continue
    if (!(await desk.answer('lanes.ball', { lane, entry: { pins: 0 } })).ok) return
  }
}

/** A day of parties who each bowl two games and buy something. Some have booked, some have waited, and one does not pay. */
export async function tradeOn(desk, partyCount: number) {
  const day = desk.features().settings.today()
  for (let number = 0; number < partyCount; number++) {
    const [lane, name] = [1 + ((number * 7) % 60), nameOf(2000 + number)]
    const opening = { lanes: [lane], bowlers: partyOf(number), plannedGames: 2, shoes: 3 }
    if (number % 6 === 0) {
      const slot = { day, startMinute: 23 * 60, minutes: 45, lanes: [lane] }
      const { id } = await desk.call('bookings.book', {
        ...slot,
        name,
        phone: '555 0100',
        note: 'Brings a cake',
      })
      await desk.call('billing.deposit', { bookingId: id, ...cash, amountCents: 1000 })
      Object.assign(opening, { bookingId: id, party: name })
    } else if (number % 6 === 1) {
      const { id } = await desk.call('floor.addWaiting', { name, headCount: 4 })
      Object.assign(opening, { waitingId: id, party: name })
    }
    const { visitId } = await desk.call('floor.open', opening)
    await bowlGame(desk, lane)
    await desk.call('lanes.nextGame', { lane, confirmed: true })
    await desk.call('till.putOnBill', { visitId, items: snacks })
    await bowlGame(desk, lane)
    desk.wait(600 / partyCount)
    if (number % 8 === 2) {
      const isStillOut = number === 2
      await desk.call('laneLog.record', {
        lane,
        cause: 'pin-jam',
        note: 'The 7 pin stuck',
        minutes: 4,
        isStillOut,
      })
      if (isStillOut) await desk.call('laneLog.mended', { lane, fix: 'New belt' })
    }
    const { dueCents } = await desk.call('billing.bill', { visitId })
    if (number !== 3) await desk.call('billing.pay', { visitId, ...cash, amountCents: dueCents })
    await desk.call('lanes.close', { lane, confirmed: true })
    const giftCards = number === 0 ? [{ number: `${day}`, cents: 2000 }] : []
    await desk.call('till.sell', { items: snacks, giftCards, tender: cash })
  }
}

export const closeDay = (desk) =>
  desk.call('day.close', { day: desk.features().settings.today(), floatCents: 20_000 })

export const tournamentOf = (day: string, entryCount: number) => ({
  ...{
    name: `Open of ${day}`,
    day,
    startMinute: 5 * 60,
    rules: { feeCents: 2500, cut: 16, finals: 'knockout' },
  },
  lanes: Array.from({ length: 48 }, (_, index) => 9 + index),
  entries: Array.from({ length: entryCount }, (_, index) => ({
    bowlers: [{ name: nameOf(10 + index), average: 150 + (index % 50) }],
  })),
})

/** Takes every fee and types the qualifying games. */
export async function runTournament(desk, day: string, entryCount: number) {
  const tournamentId = await desk.call('tournaments.create', tournamentOf(day, entryCount))
  const host = `tournament:${tournamentId}`
  const { money, tournament } = await desk.call('tournaments.view', { host })
  const dueCents = money.dues.reduce((sum, due) => sum + due.dueCents, 0)
  await desk.call('tournaments.settle', {
    host,
    keys: money.dues.map(({ key }) => key),
    dueCents,
    tender: cash,
  })
  const boxes = tournament.grids[0].rows.flatMap(({ entryId, place, pins }) =>
    pins.map((_, game) => ({
      entryId,
      place,
      round: 0,
      game,
      pins: 120 + ((entryId * 37 + game * 11) % 131),
    })),
  )
  await desk.call('tournaments.saveScores', { tournamentId, boxes, confirmed: true })
  return tournamentId
}
