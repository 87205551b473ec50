import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { bytesSource, workbookSheets } from '.'

const each = (count, xml) => Array.from({ length: count }, (_, at) => xml(at + 1)).join('')

function sheetsOf(rows, count = 1) {
  const parts = {
    'xl/_rels/workbook.xml.rels': `<R>${each(count, (n) => `<R Id="r${n}" Type="x/worksheet" Target="s${n}.xml"/>`)}</R>`,
    'xl/workbook.xml': `<workbook>${each(count, (n) => `<sheet name="S${n}" r:id="r${n}"/>`)}</workbook>`,
    'xl/s1.xml': `<worksheet>${rows}</worksheet>`,
  }
  return workbookSheets(
    bytesSource(
      zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))),
    ),
  )
}

test('a cell in the last column is held without the blanks before it', () => {
  const [sheet] = sheetsOf('<row><c r="B1"><v>8</v></c><c r="XFD1"><v>1</v></c></row>')
  expect([...sheet.rows()]).toMatchObject([{ cells: ['', '8'], farCells: ['1'] }])
  expect([...sheet.lines()]).toEqual([{ number: 1, cells: ['8\t1'] }])
})

test.each([1001, 2500])('%d sheets are refused, naming the limit', (count) => {
  expect(() => sheetsOf('', count)).toThrow('more than the limit of 1,000 sheets')
})

test.each([70_000, 3_000_000])('a cell of %d letters is refused, naming the limit', (length) => {
  const [sheet] = sheetsOf(`<row><c t="inlineStr"><is><t>${'a'.repeat(length)}</t></is></c></row>`)
  expect(() => [...sheet.rows()]).toThrow('longer than the limit of 64 KB')
})
