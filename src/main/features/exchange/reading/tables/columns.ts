import { framesPerLine, type Format } from '../../../../scoring'
import { contentsOf, type Contents } from './contents'
import type { Header } from './header-row'
import type { Meaning, Suggestion } from './labels'
import { maxColumns, type Row } from '../../../../spreadsheets/reading'

export interface Column {
  readonly index: number
  readonly label: string
  meaning: Meaning
  readonly frame?: number
  /** Which ball or game it is, where its label says. */
  readonly ordinal?: number
}

interface Candidate extends Column {
  readonly suggestion: Suggestion | null
  readonly contents: Contents
}

const having = <Each extends Column>(columns: readonly Each[], ...wanted: Meaning[]): Each[] =>
  columns.filter(({ meaning }) => wanted.includes(meaning))

export const holdsScores = (columns: readonly Column[]): boolean =>
  having(columns, 'ball', 'frame', 'marks', 'total', 'detail').length > 0

function meaningOf(suggestion: Suggestion | null, contents: Contents): Meaning {
  if (!suggestion || suggestion.meaning === 'frameNumber') return 'ignore'
  const { meaning, isDoubtful } = suggestion
  // `Game`, `Score` and `Pins` each head whole games in some files and totals in others.
  if (meaning === 'marks' || meaning === 'total') {
    if (contents.suit('marks')) return 'marks'
    if (contents.suit('total') && !(meaning === 'marks' && !isDoubtful)) return 'total'
  }
  if (meaning === 'time' && contents.suit('date')) return 'ignore'
  // These are often blank for hundreds of rows, and a wrong guess at them loses nothing.
  if (['detail', 'time', 'lane'].includes(meaning) && contents.isEmpty) return meaning
  return !isDoubtful || contents.suit(meaning) ? meaning : 'ignore'
}

/** Leaves the meaning with the column that has the best claim, and any that share its very label. */
function keepBest(rivals: readonly Candidate[], keepsNamesakes = false): void {
  const claim = ({ suggestion, contents, meaning }: Candidate): number =>
    (suggestion?.rank ?? 0) + (contents.suit(meaning) ? 0 : 1000)
  const [best] = rivals.toSorted((one, other) => claim(one) - claim(other))
  for (const rival of rivals)
    if (rival !== best && !(keepsNamesakes && rival.label === best?.label)) rival.meaning = 'ignore'
}

function settleScores(columns: readonly Candidate[], notes: string[]): void {
  const seen = new Set<string>()
  for (const column of having(columns, 'frame', 'ball', 'marks', 'total')) {
    const key = `${column.meaning} ${column.frame} ${column.ordinal}`
    if (seen.has(key) && (column.frame ?? column.ordinal) && column.meaning !== 'ball') {
      column.meaning = 'ignore'
      notes.push(`Column ${column.index + 1} was left out, because “${column.label}” comes twice.`)
    }
    seen.add(key)
  }
  // Ten numbered columns are frames, unless they hold scores that no frame could.
  const frames = having(columns, 'frame')
  if (/^\d+$/.test(frames[0]?.label ?? '') && frames[0]?.contents.hasHundreds) {
    for (const column of frames) column.meaning = 'total'
  }
  const games = having(columns, 'marks', 'total')
  const isNumbered = ({ ordinal, frame }: Column): boolean => (ordinal ?? frame) !== undefined
  const others = games.filter((column) => !isNumbered(column))
  if (games.length - others.length > 1)
    for (const column of others) column.meaning = column.meaning === 'total' ? 'series' : 'ignore'
  else {
    keepBest(having(games, 'marks'), true)
    keepBest(having(games, 'total'), true)
  }
}

/** Finds what labels did not: a column of dates, whole games, or a run of balls or frames. */
function inferFromContents(columns: readonly Candidate[], isLabelled: boolean): void {
  const free = (): Candidate[] =>
    columns.filter(
      ({ meaning, suggestion }) => meaning === 'ignore' && (!suggestion || suggestion.meaning === 'time'),
    )
  const assignFirst = (meaning: Meaning, among: readonly Candidate[]): void => {
    const column =
      having(columns, meaning).length === 0 && among.find(({ contents }) => contents.suit(meaning))
    if (column) column.meaning = meaning
  }
  assignFirst(
    'date',
    columns.filter(
      ({ meaning, label }) => meaning === 'ignore' && !/birth|born|dob|join|export/i.test(label),
    ),
  )
  // Every such column is a game, since taking the first alone would lose the rest without a word.
  if (having(columns, 'ball', 'frame', 'marks').length === 0)
    for (const column of free()) if (column.contents.suit('marks')) column.meaning = 'marks'
  if (having(columns, 'ball', 'frame', 'marks').length === 0 && !(isLabelled && holdsScores(columns))) {
    const run = (meaning: Meaning): Candidate[] => {
      const fits = free().filter(({ contents }) => contents.suit(meaning) || contents.isEmpty)
      const start = fits.findIndex(
        (first, at) => fits[at + 9]?.index === first.index + 9 && !first.contents.isEmpty,
      )
      return start < 0
        ? []
        : fits.slice(start).filter(({ index }, at) => index === (fits[start]?.index ?? 0) + at)
    }
    const balls = run('ball')
    // Any ten columns of small numbers pass for frames, so under labels there has to be a mark among them.
    const frames = run('frame').slice(0, framesPerLine)
    if (balls.length >= 20) for (const column of balls) column.meaning = 'ball'
    else if (!isLabelled || frames.some(({ contents }) => contents.hasMarks))
      for (const column of frames) column.meaning = 'frame'
  }
  const unlabelled = free().filter(({ label }) => label === '')
  if (having(columns, 'firstName', 'lastName').length === 0) assignFirst('bowler', unlabelled)
  if (isLabelled) return
  assignFirst('time', free())
  for (const column of free()) if (column.contents.suit('total')) column.meaning = 'total'
}

/** With no labels to go by, a series is known by being the sum of the games before it. */
function findSeries(columns: readonly Column[], rows: readonly Row[]): void {
  const totals = having(columns, 'total')
  const series = totals.findIndex((column, at) => {
    const isSum = ({ cells }: Row): boolean =>
      Number(cells[column.index]) ===
      totals.slice(0, at).reduce((sum, { index }) => sum + (Number(cells[index]) || 0), 0)
    return at >= 2 && rows.filter(isSum).length > rows.length / 2
  })
  if (series < 0) return
  for (const [at, column] of totals.slice(series).entries()) column.meaning = at === 0 ? 'series' : 'ignore'
}

/** What each column means, from its label and its opening cells. */
export function columnsOf(
  format: Format,
  header: Header | null,
  rows: readonly Row[],
  notes: string[],
): Column[] {
  const width = Math.max(
    header?.suggestions.length ?? 0,
    ...rows.map(({ cells }) => Math.min(cells.length, maxColumns)),
  )
  const columns = Array.from({ length: width }, (_, index): Candidate => {
    const suggestion = header?.suggestions[index] ?? null
    const contents = contentsOf(
      format,
      rows.map(({ cells }) => cells[index] ?? ''),
    )
    const { frame, ordinal } = suggestion ?? {}
    return {
      index,
      label: header?.labels[index] ?? '',
      meaning: meaningOf(suggestion, contents),
      frame,
      ordinal,
      suggestion,
      contents,
    }
  })
  for (const meaning of [
    'bowler',
    'firstName',
    'lastName',
    'date',
    'time',
    'lane',
    'format',
    'detail',
  ] as const) {
    keepBest(having(columns, meaning))
  }
  // Beside one half of a name, `Name` or `Nom` is the other half.
  const [[bowler], [half, otherHalf]] = [having(columns, 'bowler'), having(columns, 'firstName', 'lastName')]
  if (bowler && half && !otherHalf && /^n/i.test(bowler.label))
    bowler.meaning = half.meaning === 'firstName' ? 'lastName' : 'firstName'
  settleScores(columns, notes)
  inferFromContents(columns, header !== null)
  if (!header) findSeries(columns, rows)
  return columns.map(({ index, label, meaning, frame, ordinal }) => ({
    index,
    label,
    meaning,
    frame,
    ordinal,
  }))
}
