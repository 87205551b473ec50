import { expect, test } from 'vitest'
import { deskWithRegulars } from './regulars.testing'

test('a guest becomes a regular with the games that are chosen, and no others of that name', async () => {
  const { call, visit, report, names } = deskWithRegulars()
  await visit('2026-03-01', [
    { name: 'Sam', games: [100, 120] },
    { name: 'Dev', games: [90, 90] },
  ])
  await visit('2026-03-02', [{ name: 'sam', games: [250] }], { party: 'Works' })
  const groups = await call('regulars.guestGames', { text: 'SAM' })
  expect(groups).toMatchObject([
    { company: 'party: Works', totals: [250] },
    { company: 'with Dev', totals: [100, 120] },
  ])

  const regularId = await call('regulars.create', {
    name: 'Sam Okafor',
    lineIds: groups[1].lineIds.slice(0, 1),
  })
  expect(await report(regularId)).toMatchObject({ games: 2, average: 110 })
  expect(names()).toEqual(['Sam Okafor', 'Dev', 'Sam Okafor', 'Dev', 'sam'])

  await call('regulars.release', { regularId, lineIds: groups[1].lineIds })
  expect(await report(regularId)).toMatchObject({ games: 0 })
})

test.each([
  ['Rosa', 'Rosa'],
  ['', 'Bowler 1'],
])('games that were someone else’s, called %j, lose the regular’s name', async (name, expected) => {
  const { call, regular, names, lineIds } = deskWithRegulars()
  const regularId = await regular('Maria', [250, 100])
  await call('regulars.release', { regularId, lineIds: lineIds(1).slice(0, 1), name })
  const { games } = await call('regulars.honours', { period: 'all', format: 'tenpin' })
  expect(names()).toEqual([expected, expected])
  expect(games.map(({ name }) => name)).not.toContain('Maria')
})

test('a merge is undone for the games that are left, whatever has happened to the others', async () => {
  const { call, regular, visit, names, rows, lineIds, features } = deskWithRegulars()
  const [keepId, duplicateId] = [await regular('Maria Ruiz', [100]), await regular('M Ruiz', [200])]
  await visit('2026-03-03', [{ name: 'M Ruiz', regularId: duplicateId, games: [90] }])
  async function imported(row) {
    await call('exchange.dropFile', {
      name: 'a.csv',
      bytes: new TextEncoder().encode(`Name,Date,Score\n${row}`),
    })
    await call('exchange.import', { format: 'tenpin' })
  }
  await imported('Mia,2026-01-01,150')
  await call('regulars.claim', {
    regularId: duplicateId,
    lineIds: [rows('SELECT max(id) AS id FROM lines')[0].id],
  })
  await call('regulars.merge', { keepId, duplicateId })

  await call('exchange.undoImport', { importId: 1 })
  await imported('Zed,2026-01-01,150')
  await features().exchange.swept()
  await call('regulars.release', { regularId: keepId, lineIds: lineIds(3), name: 'Rosa' })
  await call('regulars.rename', { regularId: keepId, name: 'Maria Weiss' })
  await call('regulars.undoMerge', { regularId: keepId })
  expect(names()).toEqual(['Maria Weiss', 'M Ruiz', 'Rosa', 'Zed'])
  expect(rows('SELECT regularId FROM lines').map(({ regularId }) => regularId)).toEqual([1, 2, null, null])
})

test('typing a regular’s name at a lane suggests them, and joins nobody', async () => {
  const { call, regular, rows } = deskWithRegulars()
  for (const name of ['Rosamund', 'Sam Okafor', 'Dev']) await regular(name)
  expect((await call('regulars.suggest', { text: 'SÁM' })).map(({ name }) => name)).toEqual([
    'Sam Okafor',
    'Rosamund',
  ])
  await call('floor.open', { bowlers: [{ name: 'Sam Okafor' }] })
  expect(rows('SELECT regularId FROM lines')).toEqual([{ regularId: null }])
})

test('games cannot be taken from another regular, nor two bowlers of one sheet be one person', async () => {
  const { regular, visit, refusal, lineIds } = deskWithRegulars()
  await regular('Maria', [150])
  await visit('2026-03-03', [
    { name: 'Sam', games: [100] },
    { name: 'Sam', games: [90] },
  ])
  expect(await refusal('regulars.create', { name: 'Sam', lineIds: lineIds(1) })).toMatch(
    /already belongs to Maria/,
  )
  expect(await refusal('regulars.create', { name: 'Sam', lineIds: lineIds(2) })).toBe(
    'Two bowlers on sheet 2 cannot both be Sam.',
  )
  expect(await refusal('regulars.create', { name: '  ' })).toBe('A regular needs a name.')
})

test('statistics keep to one format and period, and leave out deleted games', async () => {
  const { call, regular, visit, report, lineIds } = deskWithRegulars()
  const regularId = await regular('Maria', [100, 101], '2026-01-05')
  await visit('2026-02-05', [{ name: 'Maria', regularId, games: [200] }])
  await visit('2026-02-06', [{ name: 'Maria', regularId, games: [90] }], { format: 'candlepin' })
  expect(await report(regularId)).toMatchObject({ average: 133, formats: ['tenpin', 'candlepin'] })
  expect(await report(regularId, { from: '2026-02-05' })).toMatchObject({ average: 200 })
  expect(await report(regularId, { format: 'candlepin' })).toMatchObject({ average: 90 })
  await call('history.delete', { lineIds: lineIds(2) })
  expect(await report(regularId)).toMatchObject({ average: 100 })
})

test('a renamed regular’s games are found by the new name', async () => {
  const { call, regular } = deskWithRegulars()
  await call('regulars.rename', { regularId: await regular('Maria Ruiz', [150]), name: 'Maria Weiss' })
  expect((await call('history.page', { filter: { text: 'weiss' } })).entries).toHaveLength(1)
})

test('a merge moves games and every other reference, and is undone after a restart', async () => {
  const { call, regular, report, names, rows, sql, restart } = deskWithRegulars()
  const [keepId, duplicateId] = [await regular('Maria Ruiz', [100]), await regular('M Ruiz', [200])]
  sql(`CREATE TABLE lockers (id INTEGER PRIMARY KEY, ownerId INTEGER REFERENCES regulars);
       INSERT INTO lockers VALUES (7, ${duplicateId})`)
  await call('regulars.merge', { keepId, duplicateId })
  expect(await report(keepId)).toMatchObject({ average: 150, lastMerged: 'M Ruiz' })
  expect((await call('regulars.list', {})).regulars).toMatchObject([{ id: keepId }])
  expect([names(), rows('SELECT ownerId FROM lockers')]).toEqual([
    ['Maria Ruiz', 'Maria Ruiz'],
    [{ ownerId: keepId }],
  ])

  restart()
  await call('regulars.undoMerge', { regularId: keepId })
  expect(await report(duplicateId)).toMatchObject({ average: 200 })
  expect([names(), rows('SELECT ownerId FROM lockers')]).toEqual([
    ['Maria Ruiz', 'M Ruiz'],
    [{ ownerId: duplicateId }],
  ])
})

test.each([
  [
    'id INTEGER PRIMARY KEY, regularId INTEGER UNIQUE REFERENCES regulars',
    /^Both are among the club members/,
  ],
  ['regularId INTEGER REFERENCES regulars', /^Bea is among the club members, which cannot be merged/],
])('a merge is refused whole by a table of %s', async (columns, message) => {
  const { regular, refusal, names, sql } = deskWithRegulars()
  const [keepId, duplicateId] = [await regular('Ann', [100]), await regular('Bea', [200])]
  sql(`CREATE TABLE clubMembers (${columns}); INSERT INTO clubMembers (regularId) VALUES (1), (2)`)
  expect(await refusal('regulars.merge', { keepId, duplicateId })).toMatch(message)
  expect(names()).toEqual(['Ann', 'Bea'])
})

test('two who bowled in one game cannot be merged', async () => {
  const { regular, visit, refusal } = deskWithRegulars()
  const ids = [await regular('Sam'), await regular('Sam')]
  await visit(
    '2026-03-02',
    ids.map((regularId) => ({ name: 'Sam', regularId, games: [100] })),
  )
  expect(await refusal('regulars.merge', { keepId: ids[0], duplicateId: ids[1] })).toMatch(
    /they are two people/,
  )
})

test('erasing leaves none of their names in any file, and keeps the scores', async () => {
  const { call, regular, visit, lineIds, traces, names } = deskWithRegulars()
  await visit('2026-03-01', [{ name: 'Quiggy', games: [111] }], { party: 'Quiggy' })
  const regularId = await call('regulars.create', { name: 'Quigley Vexx', lineIds: lineIds(1) })
  await call('regulars.rename', { regularId, name: 'Quigley Jozz' })
  await call('regulars.merge', { keepId: regularId, duplicateId: await regular('Q Jozz', [222]) })
  expect(traces(/quig|vex|ozz/gi)).not.toEqual([])

  expect((await call('regulars.erase', { regularId })).left).toEqual({ whole: [], part: [] })
  expect(traces(/quig|vex|ozz/gi)).toEqual([])
  expect(names()).toEqual(['Former bowler 1', 'Former bowler 1'])
  expect(await call('history.totals', {})).toMatchObject([{ games: 2, high: 222 }])
  expect((await call('regulars.list', {})).count).toBe(0)
})

test('erasing spares a namesake and says so, and takes bookings only when asked', async () => {
  const { call, regular, visit, names, sql, rows } = deskWithRegulars()
  const [first, second] = [await regular('Sam', [100]), await regular('Sam')]
  await visit('2026-03-03', [{ name: 'Sam', games: [90] }])
  sql("INSERT INTO contacts (nameId, phone, note) VALUES (1, '555-0100', 'Cake')")
  const { left } = await call('regulars.erase', { regularId: first })
  expect(left.whole.map((key) => key.split('[')[0]).sort()).toEqual(['contacts', 'lines', 'regulars'])
  expect(names()).toEqual(['Former bowler 1', 'Sam'])
  await call('regulars.erase', { regularId: second, places: ['contacts[1]'] })
  expect(rows('SELECT phone, note FROM contacts')).toEqual([{ phone: '', note: '' }])
})

test('someone on a lane is not erased', async () => {
  const { call, regular, refusal } = deskWithRegulars()
  const regularId = await regular('Sam')
  await call('floor.open', { bowlers: [{ name: 'Sam', regularId }] })
  expect(await refusal('regulars.erase', { regularId })).toBe('Sam is on lane 1. Close the lane first.')
})

test('the honour board gives each person one place, in its period and without bumpers', async () => {
  // Today is Friday the 6th.
  const { call, regular, visit } = deskWithRegulars()
  await regular('Maria', [180, 200, 190, 100], '2026-03-02')
  await regular('Dev', [250, 100, 100], '2026-03-01')
  await visit('2026-02-28', [{ name: 'Sam', games: [299] }])
  await visit('2026-03-03', [
    { name: 'Sam', games: [150, 150] },
    { name: 'Kid', bumpers: true, games: [280] },
  ])
  await visit('2026-03-03', [{ name: 'Sam', games: [140] }])
  const board = async (period) => {
    const { games, series, averages } = await call('regulars.honours', { period, format: 'tenpin' })
    return [games, series, averages].map((list) =>
      list.map(({ name, total }) => `${name} ${total}`).join(', '),
    )
  }
  expect(await board('week')).toEqual(['Maria 200, Sam 150, Sam 140', 'Maria 570', 'Maria 167'])
  expect(await board('month')).toEqual(['Dev 250, Maria 200, Sam 150, Sam 140', 'Maria 570, Dev 450', ''])
  expect((await board('all'))[0]).toMatch(/^Sam 299, Dev 250/)
})

test('a certificate claims a personal best only for a game that beat all before it', async () => {
  const { call, regular, visit, lineIds } = deskWithRegulars()
  await regular('Maria', [150, 180, 180, 300])
  await visit('2026-03-03', [{ name: 'Guest', games: [250] }])
  const certificates = await Promise.all(
    [...lineIds(1), ...lineIds(2)].map((lineId) => call('regulars.certificate', { lineId })),
  )
  expect(certificates.map(({ occasion, previousBest }) => [occasion, previousBest])).toEqual([
    ['personal-best', null],
    ['personal-best', 150],
    ['game', 180],
    ['perfect', 180],
    ['game', null],
  ])
})
