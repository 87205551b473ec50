import { Worker } from 'node:worker_threads'
import { expect, test, vi } from 'vitest'
import { deskWithRegulars } from '../regulars.testing'
import { mentionsOf } from './mentions'

test.each([
  ['Olga Petrov’s 40th', 'whole', 'X’s 40th'],
  ['PETROV, ólga', 'whole', 'X'],
  ['olga_petrov.csv', 'whole', 'X.csv'],
  ['Cake for Olga', 'part', 'Cake for X'],
  ['Olga Ivanova’s team', 'whole', 'X’s team'],
  ['Volga Boatmen', null, 'Volga Boatmen'],
])('%s', (text, match, erased) => {
  const { matchIn, without } = mentionsOf('Olga Petrov', ['Olga', 'Olga Ivanova'])
  expect([matchIn(text), without(text, 'X')]).toEqual([match, erased])
})

test('a name is found in a script that has no spaces', () => {
  expect(mentionsOf('田中', []).matchIn('田中さんの誕生日')).toBe('whole')
})

async function deskWithOlga() {
  const desk = deskWithRegulars()
  await desk.visit('2026-03-01', [{ name: 'Olga', games: [111] }], { party: "Olga Petrov's 40th" })
  const regularId = await desk.call('regulars.create', { name: 'Olga Petrov', lineIds: desk.lineIds(1) })
  const places = async () => (await desk.call('regulars.places', { regularId })).places
  const erase = async (isTicked) =>
    desk.call('regulars.erase', {
      regularId,
      places: (await places()).filter(isTicked).map(({ key }) => key),
    })
  return { ...desk, regularId, places, erase }
}

const inBrief = (places) => places.map(({ match, label, text }) => `${match} ${label}: ${text}`).sort()

test('every place is listed, and only those that are ticked are erased', async () => {
  const { call, places, erase, rows, traces } = await deskWithOlga()
  for (const [index, name] of ['Olga', 'olga petrov'].entries()) {
    const slot = { day: '2026-03-09', startMinute: 1080, minutes: 60, lanes: [index + 1] }
    await call('bookings.book', { ...slot, name, headCount: 4, phone: `555-010${index}`, note: 'Cake' })
  }
  expect(inBrief(await places())).toEqual([
    'part Booking: Olga',
    'whole Booking: olga petrov',
    "whole Party: Olga Petrov's 40th",
  ])

  const { erasedCount, left } = await erase(({ match }) => match === 'whole')
  expect([erasedCount, left]).toEqual([2, { whole: [], part: ['contacts[1]'] }])
  expect(
    rows('SELECT text, phone, note FROM contacts JOIN names ON names.id = nameId ORDER BY contacts.id'),
  ).toEqual([
    { text: 'Olga', phone: '555-0100', note: 'Cake' },
    { text: 'Former bowler 1', phone: '', note: '' },
  ])
  expect((await call('history.page', { filter: { text: 'petrov' } })).entries).toEqual([])
  expect(traces(/petrov|555-0101/gi)).toEqual([])
})

test('the report says where the name still stands', async () => {
  const { left } = await (await deskWithOlga()).erase(() => false)
  expect(left).toEqual({ whole: ['visits[1]'], part: [] })
})

test('a table that erasing has never heard of is searched too, by reference and as text', async () => {
  const { sql, places, erase, rows, regularId } = await deskWithOlga()
  const herName = '(SELECT nameId FROM regulars)'
  sql(`CREATE TABLE shoeLockers (id INTEGER PRIMARY KEY, holderId INTEGER REFERENCES names, kind TEXT);
       CREATE TABLE lostThings (shelf INTEGER PRIMARY KEY, what TEXT) WITHOUT ROWID;
       CREATE TABLE clubSeats (id INTEGER PRIMARY KEY, who INTEGER REFERENCES regulars, shown INTEGER REFERENCES names);
       INSERT INTO shoeLockers VALUES (1, ${herName}, 'olga');
       INSERT INTO lostThings VALUES (4, 'Scarf of O. Petrov');
       INSERT INTO clubSeats VALUES (1, ${regularId}, ${herName})`)
  expect(inBrief(await places())).toEqual([
    'part Lost things: Scarf of O. Petrov',
    "whole Party: Olga Petrov's 40th",
    'whole Shoe lockers: Olga Petrov',
  ])
  expect((await erase(() => true)).left).toEqual({ whole: [], part: [] })
  expect(rows('SELECT kind, what FROM shoeLockers, lostThings')).toEqual([
    { kind: 'olga', what: 'Scarf of O. Former bowler 1' },
  ])
})

test('typed text goes from the journal too, as does a party’s earlier name', async () => {
  const { call, erase, traces } = await deskWithOlga()
  await call('laneLog.record', { lane: 2, cause: 'other', note: 'Olga Petrov’s ball is stuck' })
  const stopId = await call('laneLog.record', { lane: 2, cause: 'other', fix: 'Rang Olga Petrov' })
  await call('laneLog.remove', { stopId })
  await call('lanes.renameParty', { visitId: 1, party: 'Birthday' })
  await erase(() => true)
  expect(traces(/petrov|olga/gi)).toEqual([])
})

test('imported games lose the name, whether they were made hers or are ticked', async () => {
  const { call, erase, places, traces, regularId } = await deskWithOlga()
  const rows = 'Name,Date,Score\nOlga Petrov,2026-01-01,150\nOLGA PETROV,2026-01-02,160\n'
  await call('exchange.dropFile', { name: 'olga_petrov.csv', bytes: new TextEncoder().encode(rows) })
  await call('exchange.import', { format: 'tenpin' })
  await call('regulars.claim', { regularId, lineIds: [2] })
  expect(inBrief(await places())).toEqual([
    'whole A guest’s games: OLGA PETROV',
    "whole Party: Olga Petrov's 40th",
  ])
  expect((await erase(() => true)).left).toEqual({ whole: [], part: [] })
  expect(traces(/petrov|olga/gi)).toEqual([])
})

test('a namesake is spared, and another regular or a member of staff cannot be ticked', async () => {
  const { call, regular, visit, names, places, erase, refusal, regularId } = await deskWithOlga()
  await regular('Olga Petrov', [90])
  await visit('2026-03-03', [{ name: 'Olga Petrov', games: [80, 70] }])
  await call('accounts.add', { username: 'Olga', password: 'pins and needles', role: 'manager' })
  const kept = (await places()).filter(({ whyKept }) => whyKept)
  expect(inBrief(kept)).toEqual(['part Account: Olga', 'whole Another regular: Olga Petrov'])
  expect(await refusal('regulars.erase', { regularId, places: [kept[0].key] })).toMatch(/Look again/)
  const { left } = await erase(({ label }) => label === 'A guest’s games')
  expect(names()).toEqual(['Former bowler 1', 'Olga Petrov', 'Former bowler 1', 'Former bowler 1'])
  expect(left).toEqual({ whole: ['regulars[2]', 'visits[1]'], part: ['accounts[1]'] })
})

/** So long that a worker searches it. `meanwhile` runs once that has read it, and before the erasing. */
async function eraseFromLongHistory(desk, meanwhile) {
  desk.sql('UPDATE journal SET id = 1000000 WHERE id = (SELECT max(id) FROM journal)')
  const { store } = desk.services()
  const { once } = Worker.prototype
  let done
  const spy = vi.spyOn(Worker.prototype, 'once').mockImplementation(function (name, listener) {
    return once.call(this, name, name === 'exit' ? () => (done ??= meanwhile()).finally(listener) : listener)
  })
  const erased = await desk.call('regulars.erase', { regularId: desk.regularId })
  spy.mockRestore()
  expect(done).toBeDefined()
  expect(store.all("SELECT name FROM temp.sqlite_schema WHERE name GLOB 'added_*'")).toEqual([])
  return erased
}

test('what is typed while a worker searches is found too', async () => {
  const desk = await deskWithOlga()
  const stop = { lane: 1, cause: 'other' }
  const stopId = await desk.call('laneLog.record', stop)
  const { left } = await eraseFromLongHistory(desk, async () => {
    await desk.call('laneLog.edit', { ...stop, stopId, outageId: null, note: 'Olga slipped' })
    const gone = await desk.call('laneLog.record', { ...stop, note: 'Olga Petrov’s ball' })
    await desk.call('laneLog.remove', { stopId: gone })
    await desk.call('floor.addWaiting', { name: 'Petrov family', headCount: 3 })
  })
  expect(left).toEqual({ whole: ['visits[1]'], part: ['waiting[1]', `stops[${stopId}]`] })
  expect(desk.traces(/Petrov.{1,4}s ball/g)).toEqual([])
})

test('a name that they take while a worker searches is erased too', async () => {
  const desk = await deskWithOlga()
  const { regularId } = desk
  await eraseFromLongHistory(desk, async () => {
    for (const name of ['Ola Ivanova', 'Olga Petrov']) await desk.call('regulars.rename', { regularId, name })
  })
  expect(desk.traces(/ivanova/gi)).toEqual([])
})

test('renaming reaches every one of many games, and erasing still finds the old name', async () => {
  const desk = deskWithRegulars()
  const regularId = await desk.regular('Olga Petrov')
  for (let day = 10; day < 18; day++)
    await desk.visit(`2026-02-${day}`, [{ name: 'Olga Petrov', regularId, games: Array(9).fill(120) }])
  await desk.call('regulars.rename', { regularId, name: 'Ola Ivanova' })
  expect(desk.names()).toEqual(Array(72).fill('Ola Ivanova'))
  await desk.call('regulars.erase', { regularId })
  expect(desk.traces(/petrov|ivanova/gi)).toEqual([])
})
