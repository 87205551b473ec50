import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import Papa from 'papaparse'
import readExcelFile from 'read-excel-file/node'
import { expect, test } from 'vitest'
import { decodeLine, formatIds, formats, randomLine, seededRandom } from '../../../scoring'
import { saveTable, saveWorkbook } from '../../../spreadsheets'
import { storeOn } from '../../../store/store'
import { nameId, scoreColumns } from '../../lanes'
import { exchangeDesk } from '../exchange.testing'

const names = [
  '=1+1',
  '-X',
  '@home',
  "'=quoted",
  'Ruiz, "Maria"',
  'a;=b',
  '李明',
  'Total',
  '123',
  '<b>&_x0041_',
  'n/a',
  '9/',
]

const awkwardLines = [
  ['tenpin', '10|10|10|7,2|8s,2|0f,9|10|7,3|9,0|10,0f,10'],
  ['tenpin', '8s@240,1|1,0|0,10|0,0'],
  ['tenpin', '~|~|7,2|10'],
  ['tenpin', '7,2|6?|10|?|3'],
  ['tenpin', '8,1'],
  ['tenpin', '0'],
  ['notap9', '9|8,2|9@200'],
  ['candlepin', '3,3,4|0f,0,10|1,2'],
  ['fivepin', '5f,5,5|13@1,0f,2|15'],
]

/** A history of every format, with totals, fouls, splits, leaves, missed frames and names that look like other things. */
function fill(desk) {
  const random = seededRandom(4)
  const lines = [
    ...formatIds.map((id) => [id, [], 123]),
    ...formatIds.flatMap((id) =>
      [10, 10, 10, 4].map((frames) => [id, randomLine(formats[id], random(), random, frames)]),
    ),
    ...awkwardLines.map(([id, balls]) => [id, decodeLine(balls)]),
    ['tenpin', [], 0],
  ]
  const store = storeOn(new Database(join(desk.dataDir, 'lanedesk.sqlite')))
  for (const [index, [format, line, total]] of lines.entries()) {
    const row = {
      ...scoreColumns(formats[format], line, total),
      nameId: nameId(store, names[index % names.length]),
      format,
      source: 'live',
      businessDay: `2026-03-0${1 + (index % 4)}`,
      minuteOfDay: index % 3 ? null : index * 20,
      lane: index % 2 ? null : 7,
    }
    store.run(
      `INSERT INTO lines (${Object.keys(row)}) VALUES (${Object.keys(row).map((key) => `@${key}`)})`,
      row,
    )
  }
  store.close()
  return lines.length
}

test.each(['csv', 'xlsx', 'json'])(
  'an export as %s imports back to the same lines, once, and is undone',
  async (kind) => {
    const [from, to] = [exchangeDesk(), exchangeDesk()]
    const count = fill(from)
    const file = readFileSync(await from.export(kind))
    expect(await from.import(file)).toMatchObject({ imported: 0, duplicates: count, rejected: 0 })

    const { importId, ...counts } = await to.import(file)
    expect(counts).toEqual({ imported: count, duplicates: 0, rejected: 0, notes: [] })
    expect(to.lines()).toEqual(from.lines())
    expect(await to.import(readFileSync(await to.export(kind)))).toMatchObject({
      imported: 0,
      duplicates: count,
    })
    await to.call('exchange.undoImport', { importId })
    expect(to.lines()).toEqual([])
  },
)

test('a CSV holds nothing that a spreadsheet would run, or take for a date', async () => {
  const desk = exchangeDesk()
  fill(desk)
  const text = readFileSync(await desk.export('csv'), 'utf8')
  expect(text).toMatch(/^\ufeffDate,Time,Bowler,.*\r\n/)
  const rows = Papa.parse(text.trim()).data.slice(1)
  expect(rows.flat().filter((cell) => /^[=+@-]/.test(cell))).toEqual([])
  expect(rows.flatMap((row) => row.slice(8, -3)).filter((cell) => !/^(\d*|F|\[F\d+\])$/.test(cell))).toEqual(
    [],
  )
  expect(text).toContain('"a;=b"')
})

test('another reader finds real dates in a workbook, and names and marks as text', async () => {
  const desk = exchangeDesk()
  await desk.import('Name,Date,Time,Balls\n=1+1,2026-03-06,19:30,81 -/ X (8)1')
  const [{ sheet, data }] = await readExcelFile(await desk.export('xlsx'))
  expect([sheet, data[1].slice(0, 12)]).toEqual([
    'Games',
    [new Date('2026-03-06'), '19:30', '=1+1', null, null, 'tenpin', 57, 'no', '81', '-/', 'X', '(8)1'],
  ])
})

test('balls edited in a spreadsheet win over the detail beside them', async () => {
  const [from, to] = [exchangeDesk(), exchangeDesk()]
  await from.import('Name,Date,Balls\nAl,2026-03-06,(8)1 72')
  await to.import(readFileSync(await from.export('csv'), 'utf8').replace('18,no,8,1,7,2', '17,no,8,1,6,2'))
  expect(to.lines()).toMatchObject([{ balls: '8,1|6,2', total: 17 }])
})

test('an export follows the filter, and a failed one leaves no file', async () => {
  const desk = exchangeDesk()
  await desk.import('Name,Date,Score\nZoë,2026-03-01,150\nZoë,2026-03-02,160\nDev,2026-03-02,170')
  const { games } = JSON.parse(
    readFileSync(await desk.export('json', { bowler: 'zoe', from: '2026-03-02' }), 'utf8'),
  )
  expect(games).toMatchObject([{ bowler: 'Zoë', total: 160, marks: null, frames: [], detail: null }])

  desk.pathOf('missing/games.csv')
  expect(await desk.answer('exchange.export', { kind: 'csv', filter: {} })).toMatchObject({
    message: 'The file could not be saved: the folder or file is not there.',
  })
  expect(readdirSync(desk.dataDir).filter((name) => name.endsWith('.partial'))).toEqual([])
})

test('any table can be saved, and is given an extension if it has none', async () => {
  const desk = exchangeDesk()
  const table = {
    title: 'Day: 6/3',
    columns: [{ label: 'Item' }, { label: 'Amount', decimals: 2 }],
    rows: [['+shoes', -4.5]],
  }
  const path = desk.pathOf('day')
  await saveTable(desk.shell, 'Day', table, 'csv')
  expect(readFileSync(`${path}.csv`, 'utf8')).toBe("\ufeffItem,Amount\r\n'+shoes,-4.5\r\n")
  expect(await readExcelFile(await saveTable(desk.shell, 'Day', table))).toEqual([
    {
      sheet: 'Day  6 3',
      data: [
        ['Item', 'Amount'],
        ['+shoes', -4.5],
      ],
    },
  ])
  expect(existsSync(path)).toBe(false)
  const sheets = await readExcelFile(await saveWorkbook(desk.shell, 'Days', [table, { ...table, rows: [] }]))
  expect(sheets.map(({ sheet, data }) => [sheet, data.length])).toEqual([
    ['Day  6 3', 2],
    ['Day  6 3 2', 1],
  ])
})

test.each(['csv', 'xlsx', 'json'])(
  'the bumpers mark and the handicap go out and come back as %s',
  async (kind) => {
    const [desk, other] = [exchangeDesk(), exchangeDesk()]
    await desk.import('Name,Date,Score,Hcp\nAl,2026-03-06,90,99\nBo,2026-03-06,150,99')
    new Database(join(desk.dataDir, 'lanedesk.sqlite'))
      .exec('UPDATE lines SET bumpers = 1, handicap = 45 WHERE id = 1')
      .close()
    const file = readFileSync(await desk.export(kind))
    if (kind === 'csv')
      expect(file.toString()).toMatch(/,Detail,Bumpers,Handicap\r\n.*,yes,45\r\n.*,no,0\r\n$/)
    await other.import(file)
    expect(other.rows('SELECT bumpers, handicap FROM lines')).toEqual([
      { bumpers: 1, handicap: 45 },
      { bumpers: 0, handicap: 0 },
    ])
  },
)
