import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { everyDay, house, special } from '../billing.testing'
import { rateAt, ratesOver } from './clock'

const allWeek = { weekdays: everyDay, fromMinute: 0, toMinute: 0 }
const rates = {
  gameCents: 500,
  hourCents: 3000,
  shoeCents: 400,
  specials: [special('Cheap', everyDay, 9, 11, 300, null), special('Evening', everyDay, 18, 0, 700, 4200)],
  groups: [{ name: 'Junior', gameCents: 350 }],
  extras: [{ label: 'Pizza', unitCents: 1400, department: 'Food', taxPercent: 5 }],
  packages: [
    {
      name: 'Two and shoes',
      per: 'person',
      priceCents: 1200,
      games: 2,
      shoes: 1,
      ...allWeek,
      fromMinute: 600,
      toMinute: 1020,
    },
    {
      name: 'Birthday',
      per: 'lane',
      priceCents: 9000,
      minutes: 90,
      shoes: 6,
      items: [{ label: 'Pizza', quantity: 2 }],
      ...allWeek,
    },
  ],
}
const at = (time) => `2026-03-05T${time}-05:00`

test.each([
  ['a junior', '12:00', { groups: [null, 'Junior'] }, ['Games 1 500', 'Games, Junior 1 350']],
  [
    'a junior in the evening',
    '19:00',
    { groups: ['Junior'] },
    ['Games, Junior 1 350', 'Games, Evening 1 700'],
  ],
  ['a junior at a cheaper rate', '10:00', { groups: ['Junior'] }, ['Games, Cheap 2 600']],
  ['a package', '12:00', { package: 'Two and shoes' }, ['Two and shoes 2 2400', 'Shoes, included 2 0']],
  [
    'a package and more',
    '12:00',
    { package: 'Two and shoes', plannedGames: 3, shoes: 3, groups: ['Junior'] },
    ['Two and shoes 2 2400', 'Shoes, included 2 0', 'Games, Junior 1 350', 'Games 1 500', 'Shoes 1 400'],
  ],
  [
    'a package by the lane, with time past its end',
    '16:45',
    { package: 'Birthday', lanes: 2, minutes: 120 },
    ['Birthday 2 18000', 'Pizza, included 4 0', 'Shoes, included 2 0', 'Lane time, Evening 60 4200'],
  ],
])('%s', async (_, time, opening, items) => {
  const desk = await house(at(time), rates)
  expect(await (await desk.open(opening)).items()).toEqual(items)
})

test('a package is refused out of its hours, but a booking keeps the one it was sold', async () => {
  const desk = await house(at('12:00'), rates)
  const slot = { name: 'Ruiz', day: '2026-03-05', minutes: 60, lanes: [5] }
  const book = async (startMinute) =>
    desk.answer('billing.bookPackage', {
      bookingId: (await desk.call('bookings.book', { ...slot, startMinute })).id,
      package: 'Two and shoes',
    })
  expect([await book(1000), await book(1100)]).toMatchObject([{ ok: true }, { code: 'not-on-offer' }])
  desk.wait(305)
  expect(await desk.answer('floor.open', { package: 'Two and shoes' })).toMatchObject({
    code: 'not-on-offer',
  })
  await desk.call('billing.saveRates', { currency: 'USD', ...rates, packages: [] })
  expect(await (await desk.open({ bookingId: 1, minutes: 60 })).due()).toBe(2400)
})

test.each([
  [true, 2],
  [false, 0],
])('shoes by default: %s', async (hasShoesByDefault, shoes) => {
  const desk = await house(at('12:00'), { ...rates, hasShoesByDefault })
  expect((await (await desk.open()).bill()).shoes).toBe(shoes)
  expect((await (await desk.open({ shoes: 1 })).bill()).shoes).toBe(1)
})

test('each bowler’s share is their own things and a part of the rest, and the shares pay the bill', async () => {
  const desk = await house(at('12:00'), { ...rates, taxPercent: 10 })
  const party = await desk.open({
    bowlers: ['Ada', 'Bo', 'Cy'].map((name) => ({ name })),
    groups: ['Junior'],
    shoes: 1,
  })
  await desk.call('billing.addCharge', { visitId: party.visitId, bowlerNo: 3, ...rates.extras[0] })
  const { shares, taxes } = await party.bill()
  expect(shares.map(({ name, dueCents }) => `${name} ${dueCents}`)).toEqual(['Ada 532', 'Bo 697', 'Cy 2166'])
  expect(taxes).toEqual([
    { taxRate: 5000, netCents: 1400, taxCents: 70 },
    { taxRate: 10000, netCents: 1750, taxCents: 175 },
  ])
  for (const { bowlerNo, dueCents } of shares) {
    expect((await party.bill()).shares[bowlerNo - 1].dueCents).toBe(dueCents)
    await party.pay(dueCents, 'card', { bowlerNo })
  }
  expect(await party.due()).toBe(0)
})

test('a lane is told what it has bought, and what more would cost with tax', async () => {
  const desk = await house(at('12:00'), { ...rates, taxPercent: 10 })
  const offer = async (opening) => desk.features().billing.offer((await desk.open(opening)).visitId)
  expect(await offer({ groups: ['Junior'] })).toMatchObject({
    nextBowlerCents: 550,
    boughtGames: null,
  })
  expect(await offer({ package: 'Two and shoes' })).toMatchObject({
    nextBowlerCents: 1320,
    boughtGames: 2,
  })
  expect(await offer({ minutes: 60 })).toMatchObject({ nextBowlerCents: 0, boughtGames: null })
})

test.each([
  [{ groups: [...rates.groups, ...rates.groups] }, 'Two price groups are called Junior.'],
  [{ extras: [] }, 'Birthday includes Pizza, which is not among the items.'],
  [{ hourCents: null, specials: [] }, 'Birthday needs a standard price for an hour, to charge extras at.'],
])('rates are refused: %j', async (patch, message) => {
  const desk = await house(at('12:00'), rates)
  expect((await desk.answer('billing.saveRates', { currency: 'USD', ...rates, ...patch })).message).toBe(
    message,
  )
})

test('stepping from rate to rate agrees with pricing each minute, in steps that do not grow with the minutes', () => {
  const minute = fc.integer({ min: 0, max: 1439 })
  const rate = fc.record({
    weekdays: fc.subarray(everyDay),
    fromMinute: minute,
    toMinute: minute,
    hourCents: fc.constant(1),
  })
  const start = fc.constantFrom('2026-03-07T12:00Z', '2026-10-31T12:00Z', '2026-04-03T18:00Z').map(Date.parse)
  const zone = fc.constantFrom('America/New_York', 'Australia/Lord_Howe')
  fc.assert(
    fc.property(
      fc.array(rate, { maxLength: 3 }),
      start,
      fc.nat(86_400_000),
      minute,
      zone,
      (specials, dayMs, ms, minutes, timeZone) => {
        const parts = ratesOver({ specials }, { timeZone }, dayMs + ms, minutes)
        expect(parts.flatMap(([rateNo, count]) => Array(count).fill(rateNo))).toEqual(
          Array.from({ length: minutes }, (_, n) =>
            rateAt({ specials }, 'hourCents', { timeZone }, dayMs + ms + n * 60_000),
          ),
        )
        expect(parts.length).toBeLessThan(20)
      },
    ),
    { seed: 17, numRuns: 60 },
  )
})
