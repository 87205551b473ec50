import { framesPerLine, type Format } from '../../../../scoring'
import { maxColumns, type Row } from '../../../../spreadsheets/reading'
import { couldBeDate } from '../dates'
import { sumOf } from '../games/series'
import { findFigures } from './arithmetic'
import { byGroup, having, isNumbered, type Candidate, type Column } from './column'
import { contentsOf, type Contents } from './contents'
import { doubtAbout } from './doubts'
import { groupByDates, groupByNames, groupByRepeats } from './groups'
import type { Header } from './header-row'
import { figureIn, isNumbering, ordinalIn, type Suggestion } from './labels'
import { hasRole, meanings, type Meaning } from './meanings'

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
  // A season's count of absences is no flag.
  if (meaning === 'absent' && contents.numbers.some((number) => Number(number) > 1)) return 'ignore'
  return !isDoubtful || contents.suit(meaning) ? meaning : 'ignore'
}

/** `Played` and `Missed` head counts too: of games, or of spares where the table counts those. */
function isFlag(label: string, labels: readonly string[], contents: Contents): boolean {
  if (!/^(played|missed)\W*$/i.test(label) || !contents.suit('absent')) return false
  const countsSpares = /^m/i.test(label) && labels.some((other) => /strike|spare|split/i.test(other))
  return !countsSpares || contents.numbers.every((number) => number === null)
}

/** What a column's label suggests, where its cells leave no doubt that it is meant another way. */
function suggestionAt(header: Header | null, index: number, contents: Contents): Suggestion | null {
  const suggestion = header?.suggestions[index] ?? null
  // `R1` over scores is a round, not a roll.
  const isRound = suggestion?.meaning === 'ball' && !suggestion.frame && (header?.known ?? 0) < 12
  const label = header?.labels[index] ?? ''
  if (isFlag(label, header?.labels ?? [], contents)) return { meaning: 'absent', rank: 0 }
  const counted = ordinalIn(label)
  // `One` or `I` counts games only beside others like it.
  const isCounting =
    counted && (/\d/.test(label) || header?.labels.some((other) => other !== label && ordinalIn(other)))
  const ordinal = contents.suit('total') && (isCounting ? counted : isRound && suggestion.ordinal)
  if (ordinal) return { meaning: 'total', rank: 0, ordinal }
  // The corner may name the labels beside it: `Bowler` before names, or `Date` before dates.
  const next = header?.labels[index + 1]
  if (!next || header.suggestions[index + 1] || index !== header.labels.findIndex(Boolean)) return suggestion
  const isCounter = contents.most((cell) => isNumbering(cell) || /^\d$/.test(cell))
  if (suggestion?.meaning === 'bowler') return isCounter || contents.suit('date') ? null : suggestion
  const isOverNames = suggestion?.meaning === 'date' && couldBeDate(next) && contents.suit('bowler')
  return isOverNames && !isCounter ? { meaning: 'bowler', rank: 0 } : suggestion
}

/** Each column as its label has it, where its cells bear that out. */
function candidatesOf(format: Format, header: Header | null, rows: readonly Row[]): Candidate[] {
  const width = Math.max(
    header?.suggestions.length ?? 0,
    ...rows.map(({ cells }) => Math.min(cells.length, maxColumns)),
  )
  return Array.from({ length: width }, (_, index): Candidate => {
    const label = header?.labels[index] ?? ''
    const contents = contentsOf(format, rows, index)
    const suggestion = suggestionAt(header, index, contents)
    const { frame, ordinal } = suggestion ?? {}
    const meaning = meaningOf(suggestion, contents)
    return { index, label, meaning, frame, ordinal, group: 0, suggestion, contents, figure: figureIn(label) }
  })
}

/** Leaves the meaning with the column that has the best claim, and any that share its very label. */
function keepBest(rivals: readonly Candidate[], keepsNamesakes = false): void {
  const claim = ({ suggestion, contents, meaning, figure }: Candidate): number =>
    (suggestion?.rank ?? 0) + (figure === 'count' ? 500 : 0) + (contents.suit(meaning) ? 0 : 1000)
  const [best] = rivals.toSorted((one, other) => claim(one) - claim(other))
  for (const rival of rivals)
    if (rival !== best && !(keepsNamesakes && rival.label === best?.label)) rival.meaning = 'ignore'
}

/** Of two columns for one ball or frame, one holds something about it, such as the pins left. */
function settleTwins(columns: readonly Candidate[], notes: string[]): void {
  const firsts = new Map<string, Candidate>()
  const pairs = having(columns, 'frame', 'ball', 'marks', 'total').flatMap((column) => {
    if (column.meaning === 'ball' ? !column.frame : !isNumbered(column)) return []
    const key = `${column.meaning} ${column.frame} ${column.ordinal}`
    const first = firsts.get(key)
    if (!first) firsts.set(key, column)
    return first ? [[first, column] as const] : []
  })
  const balls = pairs.filter(([{ meaning }]) => meaning === 'ball')
  const misfits = (side: 0 | 1): number => sumOf(balls.map((pair) => pair[side].contents.misfits('ball')))
  const side = misfits(1) < misfits(0) ? 0 : 1
  const losers = pairs.map((pair) => pair[side])
  for (const column of losers) column.meaning = 'ignore'
  const [first, ...more] = losers
  if (first)
    notes.push(
      `Column ${first.index + 1}${more.length ? ` and ${more.length} more were` : ' was'} left out, because “${first.label}” comes twice.`,
    )
}

/** Settles which of one group's columns has each meaning. */
function settle(columns: readonly Candidate[], notes: string[]): void {
  for (const meaning of meanings)
    if (hasRole(meaning, 'name') || hasRole(meaning, 'fact') || meaning === 'detail')
      keepBest(having(columns, meaning))
  // Beside one half of a name, `Name` or `Nom` is the other half.
  const [[bowler], [half, otherHalf]] = [having(columns, 'bowler'), having(columns, 'firstName', 'lastName')]
  if (bowler && half && !otherHalf && /^n/i.test(bowler.label))
    bowler.meaning = half.meaning === 'firstName' ? 'lastName' : 'firstName'
  settleTwins(columns, notes)
  // A flag that comes again after each game is that game's.
  const flags = having(columns, 'absent')
  if (flags.length > 1)
    for (const flag of flags)
      flag.ordinal ??= having(columns, 'total').find(({ index }) => index === flag.index - 1)?.ordinal
  // Ten numbered columns are frames, unless they hold scores that no frame could.
  const frames = having(columns, 'frame')
  if (/^\d+$/.test(frames[0]?.label ?? '') && frames[0]?.contents.hasHundreds)
    for (const column of frames) column.meaning = 'total'
  const games = having(columns, 'marks', 'total')
  const others = games.filter((column) => !isNumbered(column))
  if (games.length - others.length > 1)
    for (const column of others) column.meaning = column.meaning === 'total' ? 'series' : 'ignore'
  else for (const meaning of ['marks', 'total'] as const) keepBest(having(games, meaning), true)
  // Elsewhere a handicap may be a series', or a team's. Beside an export's detail it is the game's own.
  if (having(columns, 'detail').length > 0)
    for (const column of columns) if (/^handicap$/i.test(column.label)) column.meaning = 'handicap'
}

/** A run of ten or more columns that all could have this meaning. */
function runOf(free: readonly Candidate[], meaning: Meaning): Candidate[] {
  const fits = free.filter(({ contents }) => contents.suit(meaning) || contents.isEmpty)
  const first = fits.find(({ index, contents }, at) => fits[at + 9]?.index === index + 9 && !contents.isEmpty)
  return first ? fits.slice(fits.indexOf(first)).filter(({ index }, at) => index === first.index + at) : []
}

/** Finds what labels did not: a column of dates or names, whole games, or a run of balls or frames. */
function inferFromContents(columns: readonly Candidate[], isLabelled: boolean): void {
  const has = (...meanings: Meaning[]): boolean => having(columns, ...meanings).length > 0
  const free = (): Candidate[] =>
    having(columns, 'ignore').filter(
      ({ suggestion, group }) => !group && (!suggestion || suggestion.meaning === 'time'),
    )
  const assignFirst = (meaning: Meaning, among: readonly Candidate[]): void => {
    const column = !has(meaning) && among.find(({ contents }) => contents.suit(meaning))
    if (column) column.meaning = meaning
  }
  const undated = having(columns, 'ignore').filter(
    ({ label, group }) => !group && !/birth|born|dob|join|export/i.test(label),
  )
  if (!columns.some(({ heading }) => heading?.date)) assignFirst('date', undated)
  // `9/3` is a date only where the label speaks of time.
  const days = undated.find(
    ({ label, contents }) =>
      /^(week|day|night|when)/i.test(label) && !contents.isEmpty && contents.all(couldBeDate),
  )
  if (days && !has('date')) days.meaning = 'date'
  // Every such column is a game, since taking the first alone would lose the rest without a word.
  if (!has('ball', 'frame', 'marks'))
    for (const column of free()) if (column.contents.suit('marks')) column.meaning = 'marks'
  if (!has('ball', 'frame', 'marks') && !(isLabelled && has('total', 'detail'))) {
    const balls = runOf(free(), 'ball')
    // Any ten columns of small numbers pass for frames, so under labels there has to be a mark among them.
    const frames = runOf(free(), 'frame').slice(0, framesPerLine)
    if (balls.length >= 20) for (const column of balls) column.meaning = 'ball'
    else if (
      frames.some(({ contents }) => contents.hasMarks) ||
      (!isLabelled && !frames[0]?.contents.hasHundreds)
    )
      for (const column of frames) column.meaning = 'frame'
  }
  const unlabelled = free().filter(({ label, index }) => label === '' || (index === 0 && couldBeDate(label)))
  const texts = unlabelled.filter(({ contents }) => !contents.most(isNumbering))
  if (!has('firstName', 'lastName')) assignFirst('bowler', texts)
  if (isLabelled) return
  assignFirst('time', free())
  for (const column of free()) if (column.contents.suit('total')) column.meaning = 'total'
}

export interface Findings {
  readonly columns: Column[]
  /** Why the numbers are not taken for games. */
  readonly doubt: string | null
  /** The columns whose labels or cells suggested scores, before their numbers were weighed. */
  readonly claimed: readonly Column[]
  readonly notes: string[]
}

/**
 * What each column means: from its label, then the table's shape, its cells, and how the numbers add up.
 * The row `above` the header may hold headings for groups of its columns.
 */
export function columnsOf(
  format: Format,
  header: Header | null,
  above: Row | undefined,
  rows: readonly Row[],
  titles: readonly string[],
): Findings {
  const notes: string[] = []
  const columns = candidatesOf(format, header, rows)
  if (header && !groupByDates(columns, header, notes)) groupByRepeats(columns, header, above, notes)
  for (const group of byGroup(columns)) settle(group, notes)
  inferFromContents(columns, header !== null)
  const claimed = having(columns, 'total')
  // Balls are their own evidence, and so is a row that names its format, as an export's does.
  const isSure = having(columns, 'ball', 'frame', 'marks', 'detail', 'format').length > 0
  const evidence = { format, columns, rows, titles, isLabelled: header !== null }
  const doubt = isSure ? null : (findFigures(evidence) ?? doubtAbout(evidence, notes))
  if (doubt) for (const column of having(columns, 'total')) column.meaning = 'ignore'
  const isAcross = header && groupByNames(format, columns, header, notes)
  const inferred = columns.filter(
    ({ meaning, suggestion, group }) => meaning !== 'ignore' && !suggestion && !group,
  )
  if (inferred.length > 0) notes.push(inferenceNote(inferred))
  return { columns, doubt: isAcross ? null : doubt, claimed, notes }
}

const meaningWords: Record<string, string> = {
  marks: 'whole games',
  total: 'scores',
  series: 'a series',
  bowler: 'names',
}

function inferenceNote(columns: readonly Column[]): string {
  const spans = [...new Set(columns.map(({ meaning }) => meaning))].map((meaning) => {
    const [first, ...more] = having(columns, meaning).map(({ index }) => index + 1)
    return `${more.length ? `columns ${first} to ${more.at(-1)}` : `column ${first}`} as ${meaningWords[meaning] ?? `${meaning}s`}`
  })
  return `Going by their cells, read ${spans.join('; ')}.`
}
