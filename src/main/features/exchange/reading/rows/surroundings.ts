import type { Row } from '../../../../spreadsheets/reading'
import { couldBeDate } from '../dates'
import { isFault } from '../outcome'
import type { Plan } from '../plan'
import { summaryWording } from '../words'
import { captionOf, type Caption } from './captions'
import { fields, hasGames, type Field, type Given, type RowReader, type RowReading } from './draft'

/** A name or date for a whole sheet, and the row that has it. Row 0 is the sheet's name. */
export interface Title {
  readonly text: string
  readonly row: number
}

/** Where a sheet's games get a name, or a date, that their own row does not have. */
export interface Supply {
  /**
   * `own`: each row has its own. `column`: it is written once for a run of rows. `captions`: rows
   * without scores head the runs. `none`: the rows do not say, as far as they have been looked at. `unused`: what they
   * say is too doubtful to use.
   */
  readonly from: 'own' | 'column' | 'captions' | 'none' | 'unused'
  readonly title?: Title
}

export type Surroundings = Readonly<Record<Field, Supply>>

interface Read {
  readonly row: Row
  readonly reading: RowReading
}

const own = ({ reading }: Read, field: Field): string => reading.drafts[0]?.[field] ?? ''

const isLabelledSummary = ({ labels, isCertain, drafts }: RowReading): boolean =>
  !isCertain &&
  !couldBeDate(drafts[0]?.date ?? '') &&
  labels.some((label) => summaryWording(label) && !/^(max|min)$/i.test(label))

/** Whether a table's column is written once for a run of rows, as under a merged cell. */
function isWrittenOnce(field: Field, rows: readonly Read[], games: readonly Read[]): boolean {
  const blanks = games.filter((read) => !own(read, field))
  const first = rows.find((read) => own(read, field))
  if (!first || !blanks[0] || first.row.number > blanks[0].row.number) return false
  if (blanks.length >= games.length / 2) return true
  // Fewer blanks may be slips, unless there are several, no value is ever written twice and every row has the other field.
  const values = games.map((read) => own(read, field)).filter(Boolean)
  const other = field === 'date' ? 'bowler' : 'date'
  return (
    blanks.length >= Math.max(2, games.length / 4) &&
    new Set(values).size === values.length &&
    games.every((read) => own(read, other))
  )
}

/** A label's word is surest, and then a tab's name, since a title is often the same on every tab. */
function titleFor(field: Field, captions: readonly (Caption & { row: number })[], tab: string) {
  const found = captions.filter((caption) => caption[field])
  const onTab = { ...captionOf([tab]), row: 0 }
  const best =
    field === 'date'
      ? (found.at(-1) ?? onTab)
      : (found.find(({ isLabelled }) => isLabelled) ?? (onTab.bowler ? onTab : found.at(-1)))
  const text = best?.[field]
  return text ? { text, row: best.row } : undefined
}

interface Scene extends Pick<Plan, 'sheet' | 'layout' | 'sample'> {
  readonly title: readonly Row[]
  readonly isRecords: boolean
  /** The bowler that someone has given for this sheet. */
  readonly bowler?: string
}

export function surroundingsOf(scene: Scene, readRow: RowReader): Surroundings {
  const isTable = scene.layout === 'table'
  const rows = scene.sample.flatMap((row) => {
    const reading = readRow(row)
    return reading === 'divider' || isFault(reading) || isLabelledSummary(reading) ? [] : [{ row, reading }]
  })
  const games = rows.filter(({ reading }) => hasGames(reading))
  // A row whose score is at fault still shows how names and dates are written.
  const scored = rows.filter(({ reading }) => reading.drafts.some(({ results }) => results.length > 0))
  const [start = 0, end = 0] = [games[0]?.row.number, games.at(-1)?.row.number]
  const captions = [...scene.title, ...rows.filter(({ reading }) => reading.isBare).map(({ row }) => row)]
    .filter(({ number }) => number < end || scene.title.some((row) => row.number === number))
    .sort((one, other) => one.number - other.number)
    .map(({ number, cells }) => ({ ...captionOf(cells), row: number }))
  const leading = captions.filter(({ row }) => row < start || games.length === 0)

  function supplyOf(field: Field): Supply {
    if (isTable && !scene.isRecords && isWrittenOnce(field, rows, scored)) return { from: 'column' }
    const lacking = games.filter((read) => !own(read, field)).length
    if (games.length === 0 || lacking <= (isTable ? games.length - 1 : games.length / 2))
      return { from: 'own' }
    const later = captions.filter((caption) => caption[field] && caption.row > start)
    if (later.length === 0) return { from: 'none', title: titleFor(field, leading, scene.sheet.name) }
    const first = leading.findLast((caption) => caption[field])
    // Where nobody is named above the first games, one `Rained off` among them is a remark.
    if (field === 'bowler' && !first && later.length === 1 && !later[0]?.isLabelled) return { from: 'unused' }
    const title = first && { text: first[field] ?? '', row: first.row }
    // A name is given only where one is lacking, so headings that would leave it no game are something else.
    const areOthers =
      field === 'bowler' &&
      first &&
      scene.bowler &&
      [first, ...captions.filter(({ row }) => row > start)].every(
        ({ bowler, date, isLabelled }) => (bowler ?? date) && !isLabelled && bowler !== scene.bowler,
      )
    return { from: areOthers ? 'unused' : 'captions', title }
  }

  return { bowler: supplyOf('bowler'), date: supplyOf('date') }
}

/** What was assumed, for those fields that nobody has given. */
export function notesOnSurroundings(surroundings: Surroundings, given: Given): string[] {
  return fields.flatMap((field) => {
    const { from, title } = surroundings[field]
    const what = field === 'date' ? 'date' : 'bowler’s name'
    if (from === 'column') return [`Where the ${field} is blank, the one above it was taken.`]
    if (from === 'captions') return [`Each game’s ${what} was taken from the heading above it.`]
    if (from === 'unused' && title)
      return [`A bowler was given, so headings such as “${title.text}” were not taken for names.`]
    const place = title?.row ? `row ${title.row}` : 'the sheet’s name'
    return title && !given[field] ? `The ${what}, “${title.text}”, was taken from ${place}.` : []
  })
}
