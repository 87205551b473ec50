/** Where a word or a column stands on its line. */
interface Span {
  from: number
  to: number
}

interface Word extends Span {
  readonly text: string
}

const wordsIn = (line: string): Word[] =>
  Array.from(line.matchAll(/\S+/g), ({ 0: text, index }) => ({ text, from: index, to: index + text.length }))

/** Less than zero where they overlap. */
const gap = (one: Span, other: Span): number => Math.max(one.from, other.from) - Math.min(one.to, other.to)

const isNumber = ({ text }: Word): boolean => /^\d+$/.test(text)

/** The runs of character positions that any of the words cover. */
function covered(words: readonly Word[]): Span[] {
  const spans: Span[] = []
  for (const { from, to } of words.toSorted((one, other) => one.from - other.from)) {
    const last = spans.at(-1)
    if (last && from <= last.to) last.to = Math.max(last.to, to)
    else spans.push({ from, to })
  }
  return spans
}

/** Joins the second word of `Game 1` or of a name, which has nothing over or under it, to the first. */
function joinHalves(spans: readonly Span[], labels: readonly Word[], cells: readonly Word[]): Span[] {
  const columns: Span[] = []
  for (const span of spans) {
    const [last, words] = [columns.at(-1), cells.filter((word) => gap(word, span) < 0)]
    const label = labels.find((word) => gap(word, span) < 0)
    const isHalf = label ? words.length === 0 && !/\p{L}.*\d/u.test(label.text) : !words.some(isNumber)
    if (last && isHalf && gap(last, span) === 1) last.to = span.to
    else columns.push({ ...span })
  }
  return columns
}

/** The cells of a line: each word goes to the column that it is nearest to. */
function cellsUnder(columns: readonly Span[], line: string): string[] {
  const cells = columns.map(() => '')
  let at = 0
  let before: Word | undefined
  for (const word of wordsIn(line)) {
    // A long name runs on toward the next column, but stays in its own until it reaches that.
    const runsOn = before && gap(before, word) === 1 && !/\d/.test(word.text)
    for (let here, next; (here = columns[at]) && (next = columns[at + 1]); at++)
      if (gap(next, word) >= (runsOn ? 0 : gap(here, word)) && word.from < next.to) break
    before = word
    cells[at] = `${cells[at]} ${word.text}`.trimStart()
  }
  return cells
}

/** A printed page is no wider than this. */
const maxWidth = 400

/**
 * How to part the lines of a report whose columns are told apart only by standing under each other.
 * The first lines with several numbers, and the line above them, show where. Null if they do not line up.
 */
export function alignedColumns(lines: readonly string[]): ((line: string) => string[]) | null {
  if (lines.some((line) => line.length > maxWidth || line.includes('\t'))) return null
  const words = lines.filter((line) => /[\p{L}\d]/u.test(line)).map(wordsIn)
  const figures = (line: readonly Word[]): number => line.filter(({ text }) => /^\d{2,}$/.test(text)).length
  const most = Math.max(0, ...words.map(figures))
  const first = words.findIndex((line, at) => at > 0 && figures(line) > most / 2)
  const [labels, opening] = [words[first - 1], words[first]?.[0]]
  if (!labels || !opening) return null
  // A footer's words run across columns, and it seldom starts where the rows do.
  const rows = words.slice(first, first + 3).filter((line) => figures(line) > most / 2)
  const cells = rows.filter(([start]) => start && gap(start, opening) < 0).flat()
  const columns = joinHalves(covered([...labels, ...cells]), labels, cells)
  const sharesColumn = (word: Word, next: Word | undefined): boolean =>
    next !== undefined &&
    [word, next].every(isNumber) &&
    columns.some((span) => gap(span, word) < 0 && gap(span, next) < 0)
  if (rows.some((line) => line.some((word, at) => sharesColumn(word, line[at + 1])))) return null
  return (line) => cellsUnder(columns, line)
}
