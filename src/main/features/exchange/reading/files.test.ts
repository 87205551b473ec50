import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, onTestFinished, test } from 'vitest'
import writeExcelFile from 'write-excel-file/node'
import { formatIds, formats, printMarks, randomLine, scoreLine, seededRandom } from '../../../scoring'
import { fileSource, UnusableFile } from '.'
import { classic, read, times } from './reading.testing'

const cellOf = (value) => (value instanceof Date ? { value, format: 'd-mmm' } : value)
const workbook = (sheets) =>
  writeExcelFile(
    Object.entries(sheets).map(([sheet, rows]) => ({ sheet, data: rows.map((row) => row.map(cellOf)) })),
  ).toBuffer()

const text = 'Name,Score\r\nZoë O’Brien,150\r\n'

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['decomposed accents', Buffer.from(text.normalize('NFD'))],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(text.replace('’', '\x92'), 'latin1')],
])('%s', (_, bytes) => {
  expect(read(bytes).brief).toEqual(['Zoë O’Brien 150'])
})

test('characters and line ends survive the edges of the pieces that a file is read in', () => {
  for (let shift = 0; shift < 12; shift++) {
    const { all } = read(`Name,Score${' '.repeat(shift)}\r\n${'李明,150\r\n'.repeat(6000)}`)
    expect([new Set(all.map((game) => game.bowler)), all.at(-1).row]).toEqual([new Set(['李明']), 6001])
  }
})

describe('a workbook', () => {
  const day = (month, date) => new Date(Date.UTC(2026, month - 1, date))

  test('gives its dates, its row numbers and every sheet that has scores', async () => {
    const { all, brief, notes } = read(
      await workbook({
        Notes: [['Bring'], ['your own'], ['shoes']],
        March: [
          ['Spring <league>'],
          [],
          [null, 'Name', 'Date', 'Score'],
          [null, 'Al & Bo', day(3, 4), 150],
          [null, 'Cy', day(3, 4), 999],
        ],
        Lines: [
          ['Maria', classic.marks],
          [8, 1, 6, 4],
        ],
      }),
    )
    expect(brief).toEqual(['Al & Bo 2026-03-04 150', '5 invalid-total', 'Maria 177', '19…'])
    expect(all.map(({ worksheet }) => worksheet)).toEqual(['March', 'March', 'Lines', 'Lines'])
    expect(notes).toEqual(['Sheet “Notes” was left out: It holds no counts, marks or scores.'])
  })

  test('gives back frames that became dates', async () => {
    const bytes = await workbook({ Games: [times(10, (n) => `F${n}`).split(','), [day(7, 2), 'X', 81]] })
    expect(read(bytes, { dateOrder: 'mdy' }).marks).toEqual(['72 X 81'])
  })

  test('that unpacks past the limit is refused by its declared size, and one that lies about it as damaged', async () => {
    const bytes = await workbook({ Games: [['Score'], [150]] })
    const declaring = (size) => {
      const copy = Buffer.from(bytes)
      copy.writeUInt32LE(size, copy.lastIndexOf('xl/worksheets/sheet1.xml') - 46 + 24)
      return copy
    }
    expect(() => read(declaring(300 * 2 ** 20))).toThrow(/larger than the limit of 256 MB/)
    expect(() => read(declaring(10))).toThrow(/damaged/)
    expect(() => read(bytes.subarray(0, -40))).toThrow(/damaged or cut short/)
  })
})

test.each([
  ['nothing', '', /is empty/],
  ['blank lines', '\n ,,\n', /is empty/],
  ['only a header', 'Name,Score\n', /no games under it/],
  ['a PDF', '%PDF-1.7\n', /is a PDF/],
  ['a picture', Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), /is a picture/],
  ['an xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Save it as xlsx or CSV/],
  ['an ods', zipSync({ 'content.xml': strToU8('<a/>') }), /OpenDocument/],
  ['a backup', 'SQLite format 3\0', /restore it/],
  ['a web page', '<!DOCTYPE html><table>', /web page/],
  ['a letter', 'Dear Sam,\nthe lanes shut at 9 on Friday.\nYours,\nthe desk', /no counts, marks or scores/],
  ['another table', 'Item,Date,Price\nShoes,2026-03-06,45', /No column holds/],
  ['a row for each frame', 'Name,Frame,Score\nAl,1,9\nAl,2,29', /row for each frame/],
  ['a long row', `Name,Score\n${'x'.repeat(70_000)}`, /Row 2 is longer than the limit of 64 KB/],
  ['JSON cut short', '{"games": [{"total": 150}, {"to', /cut short/],
  ['a newer export', '{"version": 2, "games": []}', /newer Lanedesk/],
])('%s is refused, naming the cause', (_, content, message) => {
  expect(() => read(content)).toThrow(message)
})

test('a path that is missing, a folder or too large is refused unread', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'lanedesk-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const large = join(folder, 'large.csv')
  writeFileSync(large, '')
  truncateSync(large, 256 * 2 ** 20 + 1)
  await expect(fileSource(large)).rejects.toThrow(/limit of 256 MB/)
  await expect(fileSource(folder)).rejects.toThrow(/is a folder/)
  await expect(fileSource(join(folder, 'none'))).rejects.toThrow(/no such file/)
})

describe('for any input', () => {
  const check = (property, numRuns = 150) => fc.assert(property, { seed: 20260306, numRuns })

  /** The rows that were accounted for, or null if the file was refused. Any other error fails the test. */
  function rowsRead(content, options?) {
    try {
      return [...new Set(read(content, options).all.map(({ row }) => row))]
    } catch (error) {
      if (error instanceof UnusableFile) return null
      throw error
    }
  }

  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 })
  const edited = (bytes, changes) => {
    const copy = Buffer.from(bytes)
    for (const [at, byte] of changes) copy[at % copy.length] = byte
    return copy
  }

  test('bytes are read or refused', async () => {
    const starts = fc.constantFrom('', 'PK\x03\x04', '\xff\xfe', '{"games":[', '[{', 'Name,Score\n')
    await check(
      fc.property(
        starts,
        fc.uint8Array({ maxLength: 400 }),
        (start, rest) => void rowsRead(Buffer.concat([Buffer.from(start, 'latin1'), rest])),
      ),
      1000,
    )
  })

  test.each(['a,', '1', ' ', 'ab ', '",', 'X ', '-,', '8/'])(
    'rows that are 60 KB of %j do not hang it',
    (piece) => {
      const row = `8${piece.repeat(60_000 / piece.length)}b: 1\n`
      for (const header of ['', 'Name,Balls\n', 'F1,F2,Date\n'])
        expect([null, 2]).toContain(rowsRead(header + row.repeat(2))?.length ?? null)
    },
  )

  test('a damaged workbook is read or refused', async () => {
    const bytes = await workbook({
      Games: [
        ['Name', 'Date', 'Score'],
        ['Al', new Date(0), 150],
      ],
    })
    const parts = unzipSync(bytes)
    await check(fc.property(edits, (changes) => void rowsRead(edited(bytes, changes))))
    await check(
      fc.property(
        fc.constantFrom(...Object.keys(parts)),
        edits,
        (part, changes) => void rowsRead(zipSync({ ...parts, [part]: edited(parts[part], changes) })),
      ),
    )
  })

  test('no row under a header vanishes', async () => {
    const header = fc.constantFrom(
      'Name,Date,Score',
      'Name,Gm1,Gm2,SS',
      'Name,Balls,Total',
      `Name,${times(10, (n) => `F${n}`)}`,
      `Name,${times(21, (n) => `Ball ${n}`)}`,
    )
    const cell = fc.oneof(
      fc.constantFrom('', 'X', '9/', '10', '7-2', '150', '2-Jul', '2026-03-06', 'Total', '-', classic.marks),
      fc.string({ unit: 'grapheme', maxLength: 5 }),
    )
    const row = fc.array(cell, { maxLength: 12 }).map((cells) => `Al,${cells.join().replaceAll('"', '')}`)
    await check(
      fc.property(header, fc.array(row, { minLength: 1, maxLength: 8 }), (labels, rows) => {
        expect(rowsRead([labels, ...rows].join('\n'), { dateOrder: 'dmy', year: 2026 })).toEqual(
          rows.map((_, at) => at + 2),
        )
      }),
    )
  })

  test('no line among games vanishes', async () => {
    const line = fc
      .string({ unit: fc.constantFrom(...'0123456789Xx/-FGS() ,|:"ab'), maxLength: 30 })
      .map((rest) => `8${rest}`)
    await check(
      fc.property(fc.array(line, { maxLength: 8 }), (lines) => {
        expect(rowsRead([classic.counts, ...lines].join('\n'), { dateOrder: 'dmy' })).toEqual([
          1,
          ...lines.map((_, at) => at + 2),
        ])
      }),
    )
  })

  test('games in every format come back from every layout and separator', async () => {
    const layouts = {
      line: (format, line) => [[], [printMarks(format, scoreLine(format, line))]],
      marks: (format, line) => [['Marks'], [printMarks(format, scoreLine(format, line))]],
      frameMarks: (format, line) => [
        line.map((_, at) => `Frame ${at + 1}`),
        printMarks(format, scoreLine(format, line)).split(' '),
      ],
      frameCounts: (_, line) => [
        line.map((_, at) => `F${at + 1}`),
        line.map(({ balls }) => balls.map(({ pins }) => pins).join('/')),
      ],
      balls: (_, line) => [
        line.flatMap((_, at) => [1, 2, 3].map((ball) => `F${at + 1}B${ball}`)),
        line.flatMap(({ balls }) => [0, 1, 2].map((at) => balls[at]?.pins ?? '')),
      ],
    }
    await check(
      fc.property(
        fc.constantFrom(...formatIds),
        fc.constantFrom(...Object.keys(layouts)),
        fc.constantFrom(',', ';', '\t'),
        fc.nat(),
        (id, layout, separator, seed) => {
          const random = seededRandom(seed)
          const lines = Array.from({ length: 6 }, () => randomLine(formats[id], random(), random))
          const written = lines.map((line) => layouts[layout](formats[id], line))
          const rows = [
            ...(layout === 'line' ? [] : [['Name', ...written[0][0]]]),
            ...written.map(([, cells]) => ['Maria', ...cells]),
          ]
          const { brief } = read(rows.map((cells) => cells.join(separator)).join('\n'), { format: id })
          expect(brief).toEqual(lines.map((line) => `Maria ${scoreLine(formats[id], line).total}`))
        },
      ),
      400,
    )
  })
})
