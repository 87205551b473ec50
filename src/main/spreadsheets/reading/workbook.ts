import { posix } from 'node:path'
import { serialText } from '../serial'
import { maxRowLength, rowTooLong, UnusableFile } from './unusable'
import { cellFrom, joined, maxColumns, type Row, type Sheet } from './sheet'
import type { Source } from './source'
import { tidy } from './text'
import { readWholeXml, readXml, type XmlReader } from './xml'
import { damaged, openZip, type Zip } from './zip'

interface Workbook {
  readonly zip: Zip
  readonly strings: readonly string[]
  /** By style number: whether a number in that style is shown as a date or a time. */
  readonly dateStyles: readonly boolean[]
  /** Old Mac workbooks count their days from 1904. */
  readonly dayOffset: number
}

const lastColumn = 16_383
const maxSheets = 1000

const tooManySheets = (): UnusableFile =>
  new UnusableFile('too-large', 'The workbook has more than the limit of 1,000 sheets.')

/** Gathers the text of a cell or a shared string, leaving out formulas and phonetic guides. */
function textGatherer() {
  let text = ''
  let isInText = false
  let isInGuide = false
  return {
    open(element: string): void {
      if (element === 'rPh') isInGuide = true
      isInText = !isInGuide && (element === 't' || element === 'v')
    },
    text(more: string): void {
      if (isInText && text.length <= maxRowLength) text += more
    },
    close(element: string): void {
      if (element === 'rPh') isInGuide = false
      isInText = false
    },
    take(): string {
      const taken = text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
        String.fromCharCode(parseInt(code, 16)),
      )
      text = ''
      return tidy(taken).trim()
    },
  }
}

function sharedStrings(zip: Zip, part: string | undefined): string[] {
  const strings: string[] = []
  const gatherer = textGatherer()
  const close = (element: string): void => {
    gatherer.close(element)
    if (element === 'si') strings.push(gatherer.take())
  }
  if (part && zip.has(part)) readWholeXml(zip, part, { ...gatherer, close })
  return strings
}

const isBuiltInDate = (id: number): boolean =>
  (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58)

function dateStyles(zip: Zip, part: string | undefined): boolean[] {
  const custom = new Map<number, boolean>()
  const styles: boolean[] = []
  let isInCellStyles = false
  const reader: XmlReader = {
    open(element, attribute) {
      const id = Number(attribute('numFmtId'))
      if (element === 'cellXfs') isInCellStyles = true
      if (element === 'xf' && isInCellStyles) styles.push(custom.get(id) ?? isBuiltInDate(id))
      if (element !== 'numFmt') return
      const codes = attribute('formatCode')
        .slice(0, 255)
        .replace(/"[^"]*"|\[[^\]]*\]|\\./g, '')
      custom.set(id, /[dmyh]/i.test(codes))
    },
    close: (element) => void (isInCellStyles &&= element !== 'cellXfs'),
  }
  if (part && zip.has(part)) readWholeXml(zip, part, reader)
  return styles
}

function cellText(
  { strings, dateStyles, dayOffset }: Workbook,
  type: string,
  style: number,
  text: string,
): string {
  if (text === '') return ''
  if (type === 's') return strings[Number(text)] ?? ''
  if (type === 'b') return text === '1' ? 'TRUE' : 'FALSE'
  if (type === 'd') return text.replace(/T00:00:00.*/, '')
  if (type !== '' && type !== 'n') return text
  const value = Number(text)
  return dateStyles[style] ? serialText(value < 1 ? value : value + dayOffset) : `${value}`
}

/** `C7` is in column 2, counting from 0. */
function columnOf(reference: string): number {
  let column = 0
  for (let at = 0; reference.charCodeAt(at) >= 65; at++)
    column = column * 26 + (reference.charCodeAt(at) & 31)
  return column - 1
}

function* rowsOf(workbook: Workbook, part: string): Generator<Row> {
  const ready: Row[] = []
  const gatherer = textGatherer()
  let row = { number: 0, cells: [] as string[], farCells: [] as string[], length: 0 }
  let cell = { column: -1, type: '', style: 0 }
  const reader: XmlReader = {
    text: gatherer.text,
    open(element, attribute) {
      gatherer.open(element)
      if (element === 'row') {
        row = { number: Number(attribute('r')) || row.number + 1, cells: [], farCells: [], length: 0 }
        cell.column = -1
      } else if (element === 'c') {
        const reference = attribute('r')
        cell = {
          column: reference ? columnOf(reference) : cell.column + 1,
          type: attribute('t'),
          style: Number(attribute('s')),
        }
      }
    },
    close(element) {
      gatherer.close(element)
      if (element === 'row' && row.length > 0) ready.push(row)
      const text = element === 'c' && cellText(workbook, cell.type, cell.style, gatherer.take())
      if (!text) return
      if (cell.column < 0 || cell.column > lastColumn) throw damaged()
      if ((row.length += text.length) > maxRowLength) throw rowTooLong(row.number)
      if (cell.column >= maxColumns) return void row.farCells.push(cellFrom(text))
      while (row.cells.length < cell.column) row.cells.push('')
      row.cells[cell.column] = cellFrom(text)
    },
  }
  for (const reading = readXml(workbook.zip, part, reader); !reading.next().done;) yield* ready.splice(0)
  yield* ready
}

/** The worksheets of an xlsx file. Only its shared strings are held in memory. */
export function workbookSheets(source: Source): Sheet[] {
  const zip = openZip(source)
  if (!zip.has('xl/workbook.xml')) {
    const what = zip.has('content.xml')
      ? 'an OpenDocument file'
      : zip.has('word/document.xml')
        ? 'a Word document'
        : 'a zip archive'
    throw new UnusableFile(
      'wrong-kind',
      `This is ${what}, not an xlsx workbook. Save the scores as xlsx or CSV.`,
    )
  }
  const parts: { id: string; type: string; path: string }[] = []
  readWholeXml(zip, 'xl/_rels/workbook.xml.rels', {
    open(_, attribute) {
      const path = posix.resolve('/xl', attribute('Target')).slice(1)
      if (parts.push({ id: attribute('Id'), type: posix.basename(attribute('Type')), path }) > 2 * maxSheets)
        throw tooManySheets()
    },
  })
  const listed: { name: string; isHidden: boolean; path: string }[] = []
  let dayOffset = 0
  readWholeXml(zip, 'xl/workbook.xml', {
    open(element, attribute) {
      if (element === 'workbookPr' && /^(1|true)$/.test(attribute('date1904'))) dayOffset = 1462
      const part = element === 'sheet' && parts.find(({ id }) => id === attribute(':id'))
      if (!part || part.type !== 'worksheet') return
      // Two sheets in one part would have its cells read, and paid for, twice.
      if (listed.some(({ path }) => path === part.path)) throw damaged()
      listed.push({
        name: tidy(attribute('name')),
        isHidden: /hidden/i.test(attribute('state')),
        path: part.path,
      })
      if (listed.length > maxSheets) throw tooManySheets()
    },
  })
  const pathOf = (wanted: string): string | undefined => parts.find(({ type }) => type === wanted)?.path
  const workbook = {
    zip,
    dayOffset,
    strings: sharedStrings(zip, pathOf('sharedStrings')),
    dateStyles: dateStyles(zip, pathOf('styles')),
  }
  return listed.map(({ name, isHidden, path }) => ({
    name,
    isHidden,
    isDelimited: false,
    rows: () => rowsOf(workbook, path),
    lines: () => joined(rowsOf(workbook, path)),
  }))
}
