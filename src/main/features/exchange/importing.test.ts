import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { describe, expect, test, vi } from 'vitest'
import { exchangeDesk, totals } from './exchange.testing'

const tenpin = { format: 'tenpin' }
const night = 'Name,Date,Gm1,Gm2,Gm3\nMaria,2026-03-01,150,150,171\nDev,2026-03-01,140,999,\n'

test('a file adds its games once, and equal scores on one day are both kept', async () => {
  const desk = exchangeDesk()
  expect(await desk.import(night)).toMatchObject({ imported: 4, duplicates: 0, rejected: 1 })
  expect(await desk.import(night)).toMatchObject({ imported: 0, duplicates: 4, importId: null })
  expect(await desk.import(`${night}Maria,2026-03-01,150,,\nMaria,2026-03-02,150,,`)).toMatchObject({
    imported: 2,
    duplicates: 4,
  })
  expect(desk.lines().filter(({ total }) => total === 150)).toHaveLength(4)
  expect(desk.rows("SELECT detail FROM journal WHERE kind = 'import'")).toHaveLength(2)
})

test('a name with half a character in it is stored', async () => {
  const desk = exchangeDesk()
  await desk.import('[{"name":"A\\ud83dB","date":"2026-03-01","score":150}]')
  expect(desk.lines()).toMatchObject([{ name: 'A B' }])
})

test('an undone import can be put back, until another follows it', async () => {
  const desk = exchangeDesk()
  const { importId } = await desk.import(night)
  await desk.call('exchange.undoImport', { importId })
  expect(desk.lines()).toEqual([])
  desk.restart()
  await desk.call('exchange.putBackImport', { importId })
  expect(desk.lines()).toHaveLength(4)

  await desk.call('exchange.undoImport', { importId })
  expect(await desk.import(night)).toMatchObject({ imported: 4 })
  expect(await desk.answer('exchange.putBackImport', { importId })).toMatchObject({ code: 'not-undone' })
  await desk.features().exchange.swept()
  expect(desk.storedLines()).toBe(4)
  expect((await desk.call('exchange.imports')).map(({ state }) => state)).toEqual(['published', 'cleared'])
})

test('a file with no names or dates asks for them, and rows that alone lack one are rejected', async () => {
  const desk = exchangeDesk()
  await desk.open('X X X')
  expect(await desk.call('exchange.preview', tenpin)).toMatchObject({ lacks: { bowler: true, date: true } })
  expect(await desk.answer('exchange.import', tenpin)).toMatchObject({ code: 'no-bowler-or-date' })
  expect(await desk.answer('exchange.import', { ...tenpin, bowler: 'Al' })).toMatchObject({ code: 'no-date' })
  await desk.call('exchange.import', { ...tenpin, bowler: 'Al', date: '2026-01-02' })
  expect(desk.lines()).toMatchObject([
    { name: 'Al', businessDay: '2026-01-02', state: 'unfinished', total: 60 },
  ])
  expect(await desk.import('Bo X\nCy X\n9/', { date: '2026-01-02' })).toMatchObject({
    imported: 2,
    rejected: 1,
  })
})

describe('a preview', () => {
  test('shows the columns and what would happen, and writes nothing', async () => {
    const desk = exchangeDesk()
    await desk.import('Name,Date,Score\nMaria,2026-03-01,171')
    await desk.call('exchange.dropFile', { name: 'night.csv', bytes: new Uint8Array(Buffer.from(night)) })
    const preview = await desk.call('exchange.preview', tenpin)
    expect(preview.sheets[0].columns.map(({ meaning }) => meaning)).toEqual([
      'bowler',
      'date',
      'total',
      'total',
      'total',
    ])
    expect(preview).toMatchObject({
      counts: { imported: 3, duplicates: 1, rejected: 1 },
      duplicates: [{ row: 2, total: 171 }],
      rejected: [{ row: 3, message: 'Gm2: “999” is not a score from 0 to 300.' }],
    })
    expect(desk.storedLines()).toBe(1)

    const path = desk.pathOf('rejected.csv')
    await desk.call('exchange.saveRejected', tenpin)
    expect(readFileSync(path, 'utf8')).toContain(',3,Gm2: “999”')
  })

  test('asks about what the user can settle, and refuses what they cannot', async () => {
    const desk = exchangeDesk()
    await desk.open('Kto,Kiedy,Ile\nAl,03/04/2025,150')
    expect((await desk.call('exchange.preview', tenpin)).problem.code).toBe('no-scores')
    const mapped = { ...tenpin, sheets: [{ meanings: ['bowler', 'date', 'total'] }] }
    expect((await desk.call('exchange.preview', mapped)).problem.code).toBe('date-order')
    expect((await desk.call('exchange.preview', { ...mapped, dateOrder: 'dmy' })).games).toMatchObject([
      { bowler: 'Al', date: '2025-04-03', total: 150 },
    ])
    await desk.open('%PDF-1.7')
    expect(await desk.answer('exchange.preview', tenpin)).toMatchObject({ code: 'wrong-kind' })
  })

  test('finds regulars by name, who get the games only when that is confirmed', async () => {
    const desk = exchangeDesk()
    const db = new Database(join(desk.dataDir, 'lanedesk.sqlite'))
    db.exec(
      "INSERT INTO names VALUES (1, 'María Ruiz', 'maria ruiz'); INSERT INTO regulars (nameId) VALUES (1)",
    ).close()
    const file = (day) => `Name,Date,Score\n"Ruiz, Maria",${day},150\nDev,${day},140`
    await desk.open(file('2026-03-01'))
    const { matches } = await desk.call('exchange.preview', tenpin)
    expect(matches).toEqual([
      { name: 'Ruiz, Maria', games: 1, regulars: [{ id: 1, name: 'María Ruiz', games: 0 }], earlierId: null },
    ])
    await desk.import(file('2026-03-01'))
    await desk.import(file('2026-03-02'), { regulars: [{ name: 'Ruiz, Maria', regularId: 1 }] })
    expect(desk.rows('SELECT businessDay, total FROM lines WHERE regularId = 1')).toEqual([
      { businessDay: '2026-03-02', total: 150 },
    ])
  })
})

describe('no half import is left by', () => {
  /** Starts a long import, and returns once some of it is on disk. */
  async function underWay(desk) {
    await desk.open(totals(60_000))
    const answer = desk.answer('exchange.import', tenpin)
    await vi.waitUntil(() => desk.storedLines() > 0, { timeout: 30_000, interval: 5 })
    expect(desk.lines()).toEqual([])
    return { answer }
  }

  async function expectUntouched(desk) {
    await desk.features().exchange.swept()
    expect([desk.storedLines(), desk.rows('SELECT * FROM imports')]).toEqual([0, []])
  }

  test('a cancel', async () => {
    const desk = exchangeDesk()
    const { answer } = await underWay(desk)
    expect(await desk.answer('exchange.import', tenpin)).toMatchObject({ code: 'import-under-way' })
    await desk.call('exchange.cancel', { activity: 'import' })
    expect(await answer).toMatchObject({ code: 'cancelled' })
    await expectUntouched(desk)
  })

  test('a row past the limit, far down the file', async () => {
    const desk = exchangeDesk()
    await desk.open(`${totals(6000)}${'x'.repeat(70_000)}`)
    expect(await desk.answer('exchange.import', { ...tenpin, dateOrder: 'dmy' })).toMatchObject({
      code: 'too-large',
    })
    await expectUntouched(desk)
  })
})
