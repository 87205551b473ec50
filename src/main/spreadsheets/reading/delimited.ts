import Papa from 'papaparse'
import { alignedColumns } from './aligned'
import { maxRowLength } from './unusable'
import { cellFrom, headOf, type Row, type Sheet } from './sheet'
import type { Source } from './source'
import { linesOf, type TextLine } from './text'

/** How many of a header's labels mean something to the caller, if these rows have a header. */
export type HeaderFinder = (rows: readonly Row[]) => { known: number; labels: readonly string[] } | null

/** In order of preference. */
const separators = ['\t', ';', ',', '|']

/** A character between cells, or a way to part a line that has only spaces. */
type Separator = string | ((line: string) => string[])

const atWideGaps: Separator = (line) => line.trim().split(/\s{2,}|\t/)
const atSpaces: Separator = (line) => line.trim().split(/\s+/)

/** How many lines a quoted cell may run over before its quote is taken for a stray one. */
const maxLinesInRow = 30

const separatorLine = /^"?sep=(.)"?[\s,;]*$/i
const markdownFence = /^\s*(```|~~~)\w*\s*$/
const ruledLine = /^(?=[\s|+:=-]+$).*(---|===)/

const isContent = ({ number, text }: TextLine): boolean =>
  !(number === 1 && separatorLine.test(text)) && !markdownFence.test(text)

const isFilled = (line: TextLine): boolean => /[^\s,;|"]/.test(line.text) && isContent(line)

const plainCells = (text: string, separator: Separator): string[] =>
  typeof separator === 'string' ? text.split(separator) : separator(text)

/** Null for a row that is blank, or only a rule. */
function rowFrom({ number }: TextLine, text: string, written: readonly string[]): Row | null {
  const cells = written.map(cellFrom)
  return cells.some(Boolean) && !ruledLine.test(text) ? { number, cells } : null
}

/** The cells of one row; `open` if a quoted cell runs on, and `stray` if a quote is out of place. */
function cellsOf(text: string, separator: Separator): string[] | 'open' | 'stray' {
  if (typeof separator !== 'string' || !text.includes('"')) return plainCells(text, separator)
  // Spaces between a separator and an opening quote would make the quote part of the text.
  const closedUp = text
    .replace(new RegExp(`(^|[${separator}]) *("(?:[^"]|"")*"?)`, 'g'), '$1$2')
    .replace(/" +$/, '"')
  const { data, errors } = Papa.parse<string[]>(closedUp, { delimiter: separator, newline: '\n' })
  if (errors.some(({ code }) => code === 'InvalidQuotes')) return 'stray'
  return errors.length > 0 ? 'open' : (data[0] ?? [])
}

function* rowsOf(lines: Iterable<TextLine>, separator: Separator): Generator<Row> {
  const waiting: TextLine[] = []
  let taken = 0

  /** Makes rows of the waiting lines. A quote that never closes costs its own line and no other. */
  function* flush(isLast: boolean): Generator<Row> {
    for (let first; (first = waiting[0]) && (taken < waiting.length || isLast);) {
      const text =
        ++taken === 1
          ? first.text
          : waiting
              .slice(0, taken)
              .map((line) => line.text)
              .join(' ')
      const cells = cellsOf(text, separator)
      const canRunOn =
        taken < maxLinesInRow && text.length < maxRowLength && !(isLast && taken >= waiting.length)
      if (cells === 'open' && canRunOn) continue
      if (typeof cells === 'string') {
        yield {
          number: first.number,
          cells: [cellFrom(first.text)],
          flaw: 'A quotation mark is out of place or never closed.',
        }
      } else {
        const row = rowFrom(first, text, cells)
        if (row) yield row
      }
      waiting.splice(0, typeof cells === 'string' ? 1 : taken)
      taken = 0
    }
  }

  for (const line of lines) {
    if (waiting.length === 0 && !line.text.includes('"')) {
      const row = rowFrom(line, line.text, plainCells(line.text, separator))
      if (row) yield row
      continue
    }
    waiting.push(line)
    yield* flush(false)
  }
  yield* flush(true)
}

/** The separator under which the header makes most sense, or else the one that most rows have. */
function separatorOf(source: Source, findHeader: HeaderFinder): Separator {
  const [first] = linesOf(source)
  const declared = separatorLine.exec(first?.text ?? '')?.[1]
  if (declared && separators.includes(declared)) return declared
  const head = headOf(linesOf(source, isFilled))
  const ranked = separators.map((separator) => {
    const rows = [...rowsOf(head, separator)]
    const isUsual = rows.filter(({ cells }) => cells.length > 1).length > rows.length / 2
    return { separator, rank: (findHeader(rows)?.known ?? 0) + (isUsual ? 0.5 : 0) }
  })
  const best = ranked.reduce((one, other) => (other.rank > one.rank ? other : one))
  // Any title parts at its spaces, so there nearly every word has to be a column's label.
  const hasHeader = (spacing: Separator | null, share: number): spacing is Separator => {
    const header = spacing && findHeader([...rowsOf(head, spacing)])
    return !!header && header.known >= Math.max(2, header.labels.length * share)
  }
  if (best.rank >= 2) return best.separator
  const aligned = alignedColumns(head.map(({ text }) => text))
  if (hasHeader(aligned, 0.6)) return aligned
  return [atWideGaps, atSpaces].find((spacing) => hasHeader(spacing, 0.75)) ?? best.separator
}

export function textSheet(source: Source, findHeader: HeaderFinder): Sheet {
  const separator = separatorOf(source, findHeader)
  return {
    name: '',
    isDelimited: true,
    rows: () => rowsOf(linesOf(source, isContent), separator),
    *lines(isWanted) {
      for (const { number, text } of linesOf(
        source,
        (line) => (isWanted?.(line.text) ?? true) && isFilled(line),
      ))
        yield { number, cells: [cellFrom(text)] }
    },
  }
}
