import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import Database from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { lanedesk } from '../../../cli/cli.testing'
import { unpackRelease } from '../../../release/release.testing'
import { scratchFolder } from '../../../session/session.testing'
import { exchangeDesk, totals } from '../exchange.testing'

const tenpin = { format: 'tenpin' }
const names = ['Bob', 'Ann', 'Cy']

/** A league's sheet after so many weeks: nine games a week. */
const sheet = (weeks) =>
  [
    'Date,Name,G1,G2,G3',
    ...Array.from({ length: weeks }, (_, week) =>
      names.map(
        (name, at) => `2026-02-0${week + 1},${name},${[0, 3, 6].map((game) => 100 + 20 * week + game + at)}`,
      ),
    ).flat(),
  ].join('\n')

const idsOf = (desk, name) =>
  desk
    .rows(`SELECT visibleLines.id FROM visibleLines JOIN names ON names.id = nameId WHERE text = '${name}'`)
    .map(({ id }) => id)

const makeRegular = (desk, guest, name) => desk.call('regulars.create', { name, lineIds: idsOf(desk, guest) })

describe('next week’s file adds only next week’s games after', () => {
  test.each([
    ['a guest is made a regular', (desk) => makeRegular(desk, 'Bob', 'Bob Miller')],
    [
      'a rename and a merge',
      async (desk) => {
        const [keepId, duplicateId] = [
          await makeRegular(desk, 'Bob', 'B'),
          await makeRegular(desk, 'Cy', 'C'),
        ]
        await desk.call('regulars.rename', { regularId: keepId, name: 'Robert' })
        await desk.call('regulars.merge', { keepId, duplicateId })
      },
    ],
    [
      'a correction',
      (desk) =>
        desk.call('exchange.correctGame', {
          lineId: 1,
          name: 'Di',
          businessDay: '2026-01-01',
          score: '9/ X',
        }),
    ],
    ['a deletion', (desk) => desk.call('history.delete', { lineIds: [1, 5] })],
  ])('%s', async (_, change) => {
    const desk = exchangeDesk()
    await desk.import(sheet(2))
    await change(desk)
    expect(await desk.import(sheet(3))).toMatchObject({ imported: 9, duplicates: 18 })
    // An export has the games as they are now, and they are known by that too.
    const exported = readFileSync(await desk.export('csv'))
    expect(await desk.import(exported)).toMatchObject({ imported: 0, rejected: 0 })
  })

  test('a match with a regular, whose name the games take, and a mend', async () => {
    const desk = exchangeDesk()
    const regularId = await desk.call('regulars.create', { name: 'Bob Miller' })
    const sheets = [{ mends: [{ row: 3, bowler: 'Anne', date: '2026-01-31' }] }]
    await desk.import(sheet(1), { regulars: [{ name: 'Bob', regularId }], sheets })
    expect([idsOf(desk, 'Bob Miller').length, idsOf(desk, 'Anne').length]).toEqual([3, 3])
    await desk.open(sheet(2))
    expect(await desk.call('exchange.preview', tenpin)).toMatchObject({
      counts: { imported: 9, duplicates: 9 },
      matches: [{ name: 'Bob', games: 3, earlierId: regularId }],
    })
  })

  test('an erasure, and the name does not come back', async () => {
    const desk = exchangeDesk()
    const withZebedee = (weeks) => sheet(weeks).replaceAll('Bob', 'Zebedee')
    await desk.import(withZebedee(2))
    const regularId = await makeRegular(desk, 'Zebedee', 'Zebedee Quill')
    await desk.call('regulars.erase', { regularId })
    for (const weeks of [3, 4]) expect(await desk.import(withZebedee(weeks))).toMatchObject({ imported: 9 })
    expect(desk.rows(`SELECT id FROM lines WHERE regularId = ${regularId}`)).toHaveLength(12)
    for (const file of ['lanedesk.sqlite', 'lanedesk.sqlite-wal'])
      expect(readFileSync(join(desk.dataDir, file), 'latin1')).not.toMatch(/zebedee/i)
    // Somebody else's equal score on that day is their own.
    await desk.import('Date,Name,Score\n2026-02-01,Di,100\n2026-02-01,Ed,99')
    expect(idsOf(desk, 'Di')).toHaveLength(1)
  })
})

test('a game stays while any import that is not undone holds it', async () => {
  const desk = exchangeDesk()
  const older = await desk.import(`${sheet(1)}\n2026-01-05,Di,99,,`)
  const later = await desk.import(sheet(2))
  const after = async (call, { importId }) => [
    (await desk.call(`exchange.${call}`, { importId }))?.kept,
    desk.lines().length,
  ]
  expect(await after('undoImport', older)).toEqual([9, 18])
  expect(await after('undoImport', later)).toEqual([0, 0])
  expect(await after('putBackImport', older)).toEqual([undefined, 10])
  expect(await after('putBackImport', later)).toEqual([undefined, 19])
  expect(await after('undoImport', later)).toEqual([0, 10])
  await after('putBackImport', later)
  await after('undoImport', older)
  await desk.import(sheet(3))
  await desk.features().exchange.swept()
  expect([desk.lines().length, desk.storedLines()]).toEqual([27, 27])
})

test('a large import is undone over many turns, in none of which a game is half gone', async () => {
  const desk = exchangeDesk()
  const { importId } = await desk.import(`${totals(4500)}Di,2026-03-01,99`)
  await desk.import(totals(4501))
  let answer
  void desk.call('exchange.undoImport', { importId }).then((result) => (answer = result))
  const seen = []
  for (; !answer; await nextTurn())
    seen.push(desk.rows('SELECT count(*) AS count FROM visibleLines')[0].count)
  expect(seen.filter((count) => count === 4502).length).toBeGreaterThan(2)
  expect(seen.filter((count) => count < 4501)).toEqual([])
  expect([answer.kept, desk.lines().length]).toEqual([4500, 4501])
})

test('a date in the future is left out until it is mended or allowed', async () => {
  const desk = exchangeDesk()
  await desk.open('Date,Name,G1,G2\n2062-02-01,Al,150,160')
  expect(await desk.call('exchange.preview', tenpin)).toMatchObject({
    futureRows: 1,
    rejected: [{ row: 2, code: 'future-date' }],
  })
  for (const answer of [{ allowFuture: true }, { sheets: [{ mends: [{ row: 2, date: '2026-02-01' }] }] }])
    expect((await desk.call('exchange.preview', { ...tenpin, ...answer })).counts).toMatchObject({
      imported: 2,
      rejected: 0,
    })
})

test('an imported game’s score, name and date are corrected, and nothing else is', async () => {
  const desk = exchangeDesk()
  await desk.import('Date,Name,Detail\n2026-02-01,Al,"{8s@240,1|10}"')
  const correct = (change) => desk.answer('exchange.correctGame', { lineId: 1, ...change })
  await correct({ name: 'Alan', businessDay: '2026-02-02', score: '(8)1 X' })
  expect(desk.lines()).toMatchObject([{ name: 'Alan', businessDay: '2026-02-02', balls: '8s@240,1|10' }])
  await correct({ score: 'X X X X X X X X X XXX' })
  expect(desk.lines()).toMatchObject([{ total: 300, strikes: 12, state: 'complete' }])
  await correct({ score: '171' })
  expect(desk.lines()).toMatchObject([{ total: 171, strikes: 0, balls: '' }])
  for (const [change, code] of [
    [{ score: '301' }, 'invalid-total'],
    [{ score: '88 X' }, 'invalid-ball'],
    [{ score: '' }, 'invalid-ball'],
    [{ score: '1 71' }, 'invalid-ball'],
    [{ businessDay: '2062-01-01' }, 'future-date'],
    [{ lineId: 2 }, 'not-imported'],
  ])
    expect(await correct(change)).toMatchObject({ code })
})

test.each([{ score: '151' }, { businessDay: '2026-02-02' }])('the history is told of %j', async (change) => {
  const desk = exchangeDesk()
  await desk.import('Date,Name,Score\n2026-02-01,Al,150')
  const { notices } = await desk.answer('exchange.correctGame', { lineId: 1, ...change })
  expect(JSON.parse(notices)).toContainEqual({ name: 'history.changed', payload: null })
})

test('the release’s imports are known, under the names that their files had', async () => {
  const dataDir = scratchFolder()
  const db = new Database(unpackRelease('house', dataDir).file)
  // As the release made one of Ivy's games a regular's.
  const { nameId } = db.prepare('SELECT nameId FROM lines WHERE id = 18').get()
  const changes = [{ table: 'lines', id: 18, before: { nameId }, after: { nameId: 1 } }]
  db.prepare("INSERT INTO journal (atMs, kind, detail, changes) VALUES (0, 'claim-games', '{}', ?)").run(
    JSON.stringify(changes),
  )
  db.exec('UPDATE lines SET nameId = 1, regularId = 1 WHERE id = 18').close()

  const file = join(scratchFolder(), 'winter.csv')
  writeFileSync(
    file,
    'Name,Date,G1,G2\nIvy Old,2025-12-01,171,202\nJon Old,2025-12-08,96,\nJon Old,2025-12-15,99,',
  )
  const { stdout } = await lanedesk({ dataDir }, 'import', file)
  expect(stdout).toBe('Imported 1 game · 3 duplicates · 0 rejected\n')
})
