import { perfectScore, type Format } from '../../../../scoring'
import type { Row } from '../../../../spreadsheets/reading'
import { datesWithin } from '../dates'
import { couldBeName, couldHeadGames, isHandicap, isMonth, namesNobody, summaryWording } from '../words'
import { isHandicapped, keepsLevel, shareOver } from './arithmetic'
import {
  byGroup,
  having,
  isNumbered,
  nameColumns,
  nameOf,
  scoreColumns,
  type Candidate,
  type Column,
  type Heading,
} from './column'
import type { Header } from './header-row'
import { isNumbering, suggestionFor } from './labels'

// A table's shape: one row may hold several nights or bowlers, each in a group of columns.

const holdsGames = ({ contents }: Candidate): boolean => contents.holdGames()

const headerRow = ({ rows }: Header): number => rows.at(-1)?.number ?? 1

function join(columns: readonly Candidate[], group: number, heading?: Heading): void {
  for (const column of columns) Object.assign(column, { group, heading })
}

/** Gives each label its own column, and the unlabelled games after it, as under a merged cell. */
function spread(columns: readonly Candidate[], heads: ReadonlyMap<Candidate, Heading>): void {
  let group = 0
  let heading: Heading | undefined
  for (const column of columns) {
    if (heads.has(column)) group++
    if (column.label !== '') heading = heads.get(column)
    if (!heading || (column.label === '' && !holdsGames(column) && !column.contents.isEmpty)) continue
    join([column], group, heading)
    if (column.meaning !== 'series') column.meaning = column.contents.suit('marks') ? 'marks' : 'total'
    column.ordinal = column.index + 1
  }
  for (const column of having(columns, 'total')) if (!column.group) column.meaning = 'series'
}

/** Labels that are dates, over columns of scores. */
export function groupByDates(columns: readonly Candidate[], header: Header, notes: string[]): boolean {
  const heads = new Map<Candidate, Heading>()
  for (const column of columns) {
    const [date, other] = datesWithin(column.label)
    const fits = column.suggestion?.frame === undefined && (holdsGames(column) || column.contents.isEmpty)
    if (date && !other && fits && summaryWording(column.label) === null) heads.set(column, { date })
  }
  if (![...heads.keys()].some(holdsGames)) return false
  spread(columns, heads)
  notes.push(`The labels in row ${headerRow(header)} were taken as the games’ dates.`)
  return true
}

/** `Bob`, and the `Bob` of `Bob G1` or `Bob’s score`. */
function personIn({ label, suggestion }: Candidate): string | undefined {
  if (couldHeadGames(label)) return suggestion && suggestion.rank < 100 ? undefined : label
  const [, name = '', rest = ''] = /^(\D+?)(?:['’]s)?[ _-]+((?:\p{L}+ ?)?\d|score)$/iu.exec(label) ?? []
  const isGame = /^\d$/.test(rest) || suggestionFor(rest)?.meaning === 'total'
  return isGame && couldBeName(name) && suggestion?.rank !== 0 ? name : undefined
}

/** Labels that are people, over columns of scores, in a table with no other place for names or scores. */
export function groupByNames(
  format: Format,
  columns: readonly Candidate[],
  header: Header,
  notes: string[],
): boolean {
  if (nameColumns(columns).length > 0 || columns.some(({ group }) => group)) return false
  const heads = new Map<Candidate, Heading>()
  for (const column of columns) {
    const bowler = column.meaning === 'series' || column.isFigure ? undefined : personIn(column)
    const fits =
      (holdsGames(column) && shareOver([column], perfectScore(format)) <= 0.5) || column.contents.isEmpty
    if (bowler && fits) heads.set(column, { bowler })
  }
  const people = [...heads].filter(([column]) => holdsGames(column)).map(([, { bowler = '' }]) => bowler)
  // Months head nights and letters head games, unless each row has its date and no series.
  const areOthers = people.every((name) => isMonth(name) || /^[A-F]$/.test(name))
  const isLog =
    having(columns, 'date').length > 0 && (people.every(isMonth) || having(columns, 'series').length === 0)
  if (new Set(people).size < 2 || (areOthers && !isLog)) return false
  const others = scoreColumns(columns).filter((column) => !heads.has(column) && column.label !== '')
  if (others.some((column) => !keepsLevel([column], [...heads.keys()]))) return false
  // A column of other words, such as the items on a price list, shows that the labels are not people.
  const isOtherText = ({ meaning, suggestion, contents, label }: Candidate): boolean =>
    meaning === 'ignore' &&
    (!suggestion || /^team/i.test(label)) &&
    !/^(location|venue|alley|house|cent(re|er)|where|event|winner)/i.test(label) &&
    contents.suit('bowler') &&
    !contents.all((cell) => /\d/.test(cell) || isNumbering(cell) || namesNobody(cell))
  if (columns.some(isOtherText)) return false
  spread(columns, heads)
  notes.unshift(`The labels in row ${headerRow(header)} were taken as bowlers’ names.`)
  for (const column of having(columns, 'ignore'))
    if (column.label && !column.suggestion && !column.isFigure && holdsGames(column))
      notes.push(`The column ${nameOf(column)} was left out, because that does not look like a name.`)
  return true
}

/** What makes two columns the same one of two groups. */
function keyOf({ meaning, ordinal, frame, label }: Candidate): string | null {
  if (meaning === 'bowler' || meaning === 'date') return meaning
  if (meaning === 'total' || meaning === 'marks') return ordinal ? `game ${ordinal}` : label
  return frame === 1 && (ordinal ?? 1) === 1 ? meaning : null
}

/** The runs of columns that each begin with the same label and hold scores, if there are several. */
function repeats(columns: readonly Candidate[]): Candidate[][] {
  for (const leader of columns) {
    const key = keyOf(leader)
    const starts =
      key === null ? [] : columns.filter((column) => keyOf(column) === key).map(({ index }) => index)
    const width = Math.max(...starts.slice(1).map((start, at) => start - (starts[at] ?? 0)))
    // A run may open with other labels that come round too, such as a handicap.
    const comesRound = (back: number): boolean =>
      starts.every((start) => columns[start - back]?.label === (columns[leader.index - back]?.label || null))
    let lead = 0
    while (lead < width - 1 && comesRound(lead + 1)) lead++
    const runs = starts.map((start, at) =>
      columns.slice(start - lead, (starts[at + 1] ?? start + width) - lead),
    )
    if (runs.length > 1 && runs.slice(0, 2).every((run) => scoreColumns(run).length > 0)) return runs
  }
  return []
}

/** `Week 1`, `Week 2`: each is a night, whose date may stand above it. */
const weeks = (columns: readonly Candidate[]): Candidate[][] =>
  having(columns, 'total').flatMap((column) =>
    /^(week|wk|round)/i.test(column.label) && column.ordinal ? [[column]] : [],
  )

const scoreLabels = (run: readonly Candidate[]): string[] =>
  scoreColumns(run).map(({ label }) => label.replace(/\d/g, ''))

function headingIn(text: string, hasNames: boolean): Heading | undefined {
  const [date, other] = datesWithin(text)
  if (date && !other) return { date }
  return !hasNames && couldBeName(text) ? { bowler: text } : undefined
}

/** Labels that come round again: a night or a bowler each, a table alongside, or the same games with handicap. */
export function groupByRepeats(
  columns: readonly Candidate[],
  header: Header,
  above: Row | undefined,
  notes: string[],
): void {
  const top = header.rows.length > 1 ? header.rows[0] : above
  const repeated = repeats(columns)
  const runs = repeated.length > 0 ? repeated : weeks(columns)
  const [first] = runs
  const leader = first?.find((column) => keyOf(column) !== null)
  if (!first || !leader) return leaveOutAlongside(columns, notes)
  const hasNames = nameColumns(columns).length > 0
  const texts = runs.map((run) => run.map(({ index }) => top?.cells[index]).find(Boolean) ?? '')
  const headings = texts.map((text) =>
    texts.filter(Boolean).length > 1 ? headingIn(text, hasNames) : undefined,
  )
  const isHeaded = headings.some(Boolean)
  if (!isHeaded && (repeated.length === 0 || leader.frame)) return
  const hasOwnColumns = ['bowler', 'date'].includes(leader.meaning)
  // Namesakes such as Score, Score, Score are one bowler's games.
  if (!isHeaded && !hasOwnColumns && !isNumbered(leader)) return

  const needsReason = !isHeaded && !hasOwnColumns
  const scores = runs.map((run) => having(run, 'total'))
  const addsHandicap = (at: number): boolean =>
    scores.some((other, place) => place !== at && isHandicapped(scores[at] ?? [], other, place < at))
  const withHandicap = texts.map(
    (text, at) => isHandicap(text) || (needsReason && !/\d/.test(text) && addsHandicap(at)),
  )
  const objections = runs.map((run, at) => {
    if (withHandicap[at]) return 'they are games with handicap'
    const isAlike = scoreLabels(run).every((label) => scoreLabels(first).includes(label))
    if (!isAlike || summaryWording(texts[at] ?? '') === 'sure')
      return 'they are not like the games beside them'
    return needsReason && !texts[at] && withHandicap.indexOf(false) < at ? 'their labels come twice' : null
  })
  for (const [at, run] of runs.entries()) {
    const why = objections[at]
    join(run, at + 1, headings[at])
    if (why) leaveOut(run, why, notes)
  }
  for (const column of having(columns, 'total')) if (!column.group) column.meaning = 'series'
  const what = headings.some((each) => each?.date) ? 'the games’ dates' : 'bowlers’ names'
  if (isHeaded) notes.push(`The headings in row ${top?.number} were taken as ${what}.`)
}

function leaveOut(run: readonly Candidate[], why: string, notes: string[]): void {
  const [first] = run
  for (const column of run)
    Object.assign(column, { meaning: 'ignore', group: column.group || run.length + 1 })
  if (first)
    notes.push(
      `Columns ${first.index + 1} to ${first.index + run.length}, from ${nameOf(first)}, were left out, because ${why}.`,
    )
}

/** Past an empty column, a second column of names begins another table. */
function leaveOutAlongside(columns: readonly Candidate[], notes: string[]): void {
  const gap = columns.findIndex(
    ({ label, contents, index }) =>
      label === '' &&
      contents.isEmpty &&
      [nameColumns, scoreColumns].every((find) => find(columns.slice(0, index)).length > 0),
  )
  const rest = gap < 0 ? [] : columns.slice(gap + 1)
  if (having(rest, 'bowler').length > 0) leaveOut(rest, 'they are a table of their own', notes)
}

/** Gives the new heading of each group with scores, for a row that heads the same columns again further down. */
export function laterHeadings(columns: readonly Column[]): (row: Row) => Heading[] | null {
  const scored = scoreColumns(columns)
  const field = (['date', 'bowler'] as const).find((each) => scored.some(({ heading }) => heading?.[each]))
  if (!field) return () => null
  const groups = byGroup(columns).filter((group) => scoreColumns(group).length > 0)
  return ({ cells }) => {
    // A row with a score or a date of its own is a bowler's or a night's, whatever words stand in it.
    if (cells.some((cell) => /^[abvx]?\d+$/i.test(cell) || (field === 'bowler' && /\d/.test(cell))))
      return null
    const texts = groups.map((group) => group.map(({ index }) => cells[index]).find(Boolean) ?? '')
    const headings = texts.map((text) =>
      suggestionFor(text)?.rank === 0 ? undefined : headingIn(text, false)?.[field],
    )
    const count = headings.filter(Boolean).length
    if (count === 0 || count < texts.filter(Boolean).length) return null
    if (field === 'bowler' && (count < 2 || new Set(texts).size < 2)) return null
    return headings.map((text = '') => ({ [field]: text }))
  }
}
