import { constants, deflateRawSync } from 'node:zlib'
import { Zip, ZipPassThrough } from 'fflate'
import { serialOf } from '../serial'
import { inBlocks } from './file'
import type { Cell, FileTable, TableColumn } from './table'

/** A worksheet's limit, header included. A longer table goes on in the next. */
const rowsPerSheet = 1_048_576

const prologue = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
const schemas = 'http://schemas.openxmlformats.org'
const spreadsheet = `xmlns="${schemas}/spreadsheetml/2006/main"`
const relations = `${schemas}/officeDocument/2006/relationships`

/** Indexes into `cellXfs` below. The text style keeps `9/` a mark even after its cell is edited. */
const style = { header: 1, date: 2, text: 3, decimal: 4 }

const styles = `${prologue}<styleSheet ${spreadsheet}>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="5">${[
  [0, 0],
  [49, 1],
  [14, 0],
  [49, 0],
  [4, 0],
]
  .map(
    ([format, font]) =>
      `<xf numFmtId="${format}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`,
  )
  .join('')}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`

const mayNeedEscaping = /[_<>&"\p{Cc}\ufffe\uffff]/u

const escaped = (text: string): string =>
  !mayNeedEscaping.test(text)
    ? text
    : text
        .replace(/_(?=x[\dA-F]{4}_)/gi, '_x005F_')
        .replace(/(?![\t\n])[\p{Cc}\ufffe\uffff]/gu, ' ')
        .replace(/[<>&"]/g, (letter) => `&#${letter.charCodeAt(0)};`)

const columnName = (index: number): string =>
  (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))

function* worksheet(columns: readonly TableColumn[], rows: Iterable<readonly Cell[]>): Generator<string> {
  const columnNames: string[] = []
  const serials = new Map<string, number>()

  /** All of a cell that follows its reference. */
  function cellXml(cell: NonNullable<Cell>, column: TableColumn | undefined, textStyle: number): string {
    if (typeof cell === 'string') {
      const space = cell === cell.trim() ? '' : ' xml:space="preserve"'
      return `" s="${textStyle}" t="inlineStr"><is><t${space}>${escaped(cell)}</t></is></c>`
    }
    if (typeof cell === 'number')
      return `"${column?.decimals ? ` s="${style.decimal}"` : ''}><v>${cell}</v></c>`
    if (!serials.has(cell.day)) serials.set(cell.day, serialOf(cell.day))
    return `" s="${style.date}"><v>${serials.get(cell.day)}</v></c>`
  }

  let rowCount = 0
  function rowXml(cells: readonly Cell[], textStyle: number): string {
    const number = String(++rowCount)
    let xml = `<row r="${number}">`
    cells.forEach((cell, at) => {
      if (cell === null || cell === '') return
      xml += `<c r="${(columnNames[at] ??= columnName(at))}${number}${cellXml(cell, columns[at], textStyle)}`
    })
    return `${xml}</row>`
  }

  const widths = columns.map(
    ({ label, width = Math.max(10, label.length + 2) }, at) =>
      `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`,
  )
  yield `${prologue}<worksheet ${spreadsheet}><sheetViews><sheetView workbookViewId="0">`
  yield '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>'
  yield `<cols>${widths.join('')}</cols><sheetData>`
  yield rowXml(
    columns.map(({ label }) => label),
    style.header,
  )
  for (const row of rows) yield rowXml(row, style.text)
  yield '</sheetData></worksheet>'
}

/** A name that a spreadsheet accepts, and that none of the earlier sheets has. */
function sheetName(title: string, earlier: readonly string[]): string {
  const base =
    title
      .replace(/[\\/?*[\]:']/g, ' ')
      .slice(0, 27)
      .trim() || 'Sheet'
  let name = base
  for (let copy = 2; earlier.some((each) => each.toLowerCase() === name.toLowerCase()); copy++)
    name = `${base} ${copy}`
  return name
}

function packageParts(names: readonly string[]): Record<string, string> {
  const sheetCount = names.length
  const each = (xml: (sheet: number) => string): string =>
    Array.from({ length: sheetCount }, (_, at) => xml(at + 1)).join('')
  const type = (part: string, kind: string): string =>
    `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`
  const link = (id: number, kind: string, target: string): string =>
    `<Relationship Id="rId${id}" Type="${relations}/${kind}" Target="${target}.xml"/>`
  const links = (xml: string): string =>
    `${prologue}<Relationships xmlns="${schemas}/package/2006/relationships">${xml}</Relationships>`
  return {
    '[Content_Types].xml':
      `${prologue}<Types xmlns="${schemas}/package/2006/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
      '<Default Extension="xml" ContentType="application/xml"/>' +
      `${type('workbook', 'sheet.main')}${type('styles', 'styles')}${each((sheet) => type(`worksheets/sheet${sheet}`, 'worksheet'))}</Types>`,
    '_rels/.rels': links(link(1, 'officeDocument', 'xl/workbook')),
    'xl/_rels/workbook.xml.rels': links(
      each((sheet) => link(sheet, 'worksheet', `worksheets/sheet${sheet}`)) +
        link(sheetCount + 1, 'styles', 'styles'),
    ),
    'xl/workbook.xml': `${prologue}<workbook ${spreadsheet} xmlns:r="${relations}"><bookViews><workbookView/></bookViews><sheets>${each(
      (sheet) => `<sheet name="${escaped(names[sheet - 1] ?? '')}" sheetId="${sheet}" r:id="rId${sheet}"/>`,
    )}</sheets></workbook>`,
    'xl/styles.xml': styles,
  }
}

/** The rows in runs that each fit a sheet. One run has to be used up before the next is asked for. */
function* inSheetfuls<Row>(rows: Iterable<Row>): Generator<Iterable<Row>> {
  const remaining = rows[Symbol.iterator]()
  let next = remaining.next()
  function* sheetful(): Generator<Row> {
    for (let count = 1; count < rowsPerSheet && !next.done; count++, next = remaining.next()) yield next.value
  }
  try {
    do yield sheetful()
    while (!next.done)
  } finally {
    remaining.return?.()
  }
}

/** Node's own zlib is several times quicker than fflate's. Blocks that each end in a flush join up into one stream. */
class Deflated extends ZipPassThrough {
  override compression = 8

  protected override process(block: Uint8Array, isLast: boolean): void {
    const finishFlush = isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH
    this.ondata(null, deflateRawSync(block, { level: 1, finishFlush }), isLast)
  }
}

/** A workbook, packed as its rows arrive, so that a table of any length takes little memory. */
export function* xlsxOf(tables: readonly FileTable[]): Generator<Uint8Array> {
  const packed: Uint8Array[] = []
  const zip = new Zip((error, bytes) => {
    if (error) throw error
    packed.push(bytes)
  })

  function* part(name: string, xml: Iterable<string>): Generator<Uint8Array> {
    const member = new Deflated(name)
    zip.add(member)
    for (const block of inBlocks(xml)) {
      member.push(block)
      yield* packed.splice(0)
    }
    member.push(new Uint8Array(), true)
  }

  const names: string[] = []
  for (const { title, columns, rows } of tables) {
    for (const sheetful of inSheetfuls(rows)) {
      names.push(sheetName(title, names))
      yield* part(`xl/worksheets/sheet${names.length}.xml`, worksheet(columns, sheetful))
    }
  }
  for (const [name, xml] of Object.entries(packageParts(names))) yield* part(name, [xml])
  zip.end()
  yield* packed
}
