import { systemTimeZone } from '../../../../shared/time'
import type { Format } from '../../../scoring'
import { UnusableFile, type Sheet } from '../../../spreadsheets/reading'
import { settleDates, type DateCell, type DateChoices } from './date-rules'
import { readDate, readingsOf, type DateOrder, type DateRules } from './dates'
import { isFault, quoted, type Outcome } from './outcome'
import { planSheet, withoutFoundDates, type Plan, type SheetChoice } from './plan'
import { datesOf, readOpening, type BodyChoices } from './rows/body'
import type { Given } from './rows/draft'
import { hasFaultyRows, readSheet, rejectRows, type SheetReading } from './rows/outcomes'
import { notesOnSurroundings, type Title } from './rows/surroundings'
import { having } from './tables/column'
import type { Meaning } from './tables/meanings'
import { summaryTabs } from './tabs'

// The reader's entry. A file becomes games in four steps:
// 1. `sheetsIn` (kinds/) parses it into sheets of text cells.
// 2. `planFile` works out from each sheet's opening rows how to read it (plan.ts, tables/), or why not to (tabs.ts).
// 3. `readPlans` settles the order and the year of the dates (date-rules.ts), and gathers what was assumed.
// 4. Its `outcomes` read every row by the plan (rows/), and every game through the engine (games/).

export interface ReadOptions extends DateChoices, Given {
  /** For rows that do not name their own. */
  readonly format: Format
  /** In which an app's instants are dated. This PC's, if it is left out. */
  readonly timeZone?: string
  /** Every game has to have a date, so one in a title is worth asking about. */
  readonly needsDates?: boolean
  /** Nobody is there to be asked, so rows that are at fault in themselves are rejected, not the file refused. */
  readonly rowByRow?: boolean
  /** By their place in the file. */
  readonly sheets?: readonly SheetChoice[]
  /** The meanings of every sheet's columns, and the names of the only sheets to read. */
  readonly columns?: readonly Meaning[]
  readonly only?: readonly string[]
  /** Rows that are a bowler's, however like a footer they are. */
  readonly kept?: readonly number[]
}

export interface Question {
  readonly code: string
  readonly message: string
}

export interface Scores {
  readonly notes: readonly string[]
  /** With `rowByRow`, what would have been asked. */
  readonly question?: Question
  readonly dateOrder: DateOrder | null
  readonly lacksYear: boolean
  /** Reads the file again each time, holding one row at once. */
  readonly outcomes: Iterable<Outcome>
  /** The same, with the games that fail one more test as rejected rows. */
  checked(check: SheetReading['check']): Iterable<Outcome>
}

const isCalled = (sheet: Sheet, name: string): boolean => sheet.name.toLowerCase() === name.toLowerCase()

/** Works out how to read each sheet. */
export function planFile(sheets: readonly Sheet[], options: ReadOptions): Plan[] {
  const missing = options.only?.find((name) => !sheets.some((sheet) => isCalled(sheet, name)))
  if (missing !== undefined)
    throw new UnusableFile('no-sheet', `There is no sheet called ${quoted(missing)}.`)
  const plans = sheets.map((sheet, index) =>
    planSheet(options.only ? { ...sheet, isHidden: false } : sheet, options.format, {
      bowler: sheets.length === 1 ? options.bowler : undefined,
      meanings: options.columns,
      ...(options.only?.every((name) => !isCalled(sheet, name)) && { layout: 'skip' }),
      ...options.sheets?.[index],
    }),
  )
  const open = plans.filter(({ obstacle }) => !obstacle && !options.only)
  const summaries = summaryTabs(open, options.format, options.columns !== undefined)
  return plans.map((plan, index) =>
    summaries.includes(plan) && !options.sheets?.[index]?.layout
      ? { ...plan, obstacle: 'It sums up other sheets.' }
      : plan,
  )
}

const isEmpty = ({ header, sample }: Plan): boolean => sample.length === 0 && !header?.rows.length

/** A title's date, if it can be read in only one way. */
function titleDate(text: string | undefined, rules: DateRules): string | undefined {
  if (!text) return undefined
  const { dmy, mdy } = readingsOf(text)
  const moment = readDate(text, rules)
  return isFault(moment) || (!rules.order && dmy && mdy && dmy.date !== mdy.date) ? undefined : moment.date
}

const hasOwnDates = ({ plan: { layout, columns, surroundings } }: Part): boolean =>
  layout === 'lines' ? surroundings.date.from === 'own' : having(columns, 'date').length > 0

/** A sheet's plan, with what has been said about it. */
interface Part extends BodyChoices {
  readonly plan: Plan
  readonly worksheet?: string
}

const loneTitle = ({ plan: { surroundings }, given }: Part, field: keyof Given): Title | undefined =>
  surroundings[field].from === 'none' && !given[field] ? surroundings[field].title : undefined

/** Why the sheet was left out, or what was assumed about it. */
function notesOn(part: Part, format: Format): string[] {
  const { plan, worksheet: name } = part
  if (plan.obstacle) return [name ? `Sheet “${name}” was left out: ${plan.obstacle}` : plan.obstacle]
  const notes = [...plan.notes, ...notesOnSurroundings(plan.surroundings, part.given)]
  if (plan.possibleNames) notes.push(plan.possibleNames)
  for (const { row, doubt } of [...readOpening(plan, format, part)].filter(({ doubt }) => doubt).slice(0, 5))
    notes.push(`Row ${row} was read as a bowler’s, but ${doubt}. Check that it is one.`)
  return notes.map((note) => (name ? `Sheet “${name}”: ${note}` : note))
}

export function readPlans(plans: readonly Plan[], options: ReadOptions): Scores {
  const { format, needsDates, rowByRow } = options
  const areSeveral = plans.filter((plan) => !isEmpty(plan)).length > 1
  let parts = plans.flatMap((plan, index): Part | [] => {
    const {
      bowler,
      date,
      mends = options.kept?.map((row) => ({ row })) ?? [],
    } = options.sheets?.[index] ?? {}
    const given = { bowler: bowler || options.bowler, date: date || options.date }
    return isEmpty(plan) ? [] : { plan, given, mends, worksheet: areSeveral ? plan.sheet.name : undefined }
  })
  if (parts.length === 0) throw new UnusableFile('empty', 'The file is empty.')
  const usable = (): Part[] => parts.filter(({ plan }) => !plan.obstacle)
  const notesOnAll = (some: Part[]): string[] => some.flatMap((part) => notesOn(part, format))
  const isRefused = usable().length === 0
  let question = isRefused
    ? { code: 'no-scores', message: notesOnAll(parts.slice(0, 3)).join(' ') }
    : undefined
  const doubted = isRefused && rowByRow ? parts.filter(({ plan }) => hasFaultyRows(plan, format)) : []
  if (question && doubted.length === 0) throw new UnusableFile('no-scores', question.message)

  function* written(): Generator<DateCell> {
    for (const part of usable()) {
      const title = needsDates && loneTitle(part, 'date')
      if (title) yield title
      yield* datesOf(part.plan, format)
    }
  }
  function settle(): ReturnType<typeof settleDates> {
    try {
      return settleDates(written(), options)
    } catch (error) {
      if (!rowByRow || !(error instanceof UnusableFile)) throw error
      question = { code: error.code, message: error.message }
      // Where the games can do without the dates that are in doubt, or have been given one, they are read without.
      const columnsToo = error.code === 'no-year' && !options.columns
      parts = parts.map((part) =>
        needsDates && !part.given.date ? part : { ...part, plan: withoutFoundDates(part.plan, columnsToo) },
      )
      return settleDates(written(), options, usable().some(hasOwnDates))
    }
  }
  const { lacksYear, ...settled } = settle()
  let { timeZone } = options
  const dates = { ...settled, timeZone: () => (timeZone ??= systemTimeZone()) }

  function* checked(check?: SheetReading['check']): Generator<Outcome> {
    for (const { plan, worksheet } of doubted) yield* rejectRows(plan, format, worksheet)
    for (const part of usable()) {
      const bowler = part.given.bowler || loneTitle(part, 'bowler')?.text
      const date = part.given.date || titleDate(loneTitle(part, 'date')?.text, dates)
      yield* readSheet(part.plan, { ...part, format, dates, fallback: { bowler, date }, check })
    }
  }
  const notes = isRefused ? [] : notesOnAll(parts)
  if (lacksYear && dates.start && dates.start.month > 1)
    notes.push(
      `The dates run on into a new year, so those after December were put in ${dates.start.year + 1}.`,
    )
  const outcomes = { [Symbol.iterator]: () => checked() }
  return { notes, question, dateOrder: dates.order, lacksYear, outcomes, checked }
}

/** Every game in a file's sheets, and every row that is not one. Throws `UnusableFile` if there is nothing to read. */
export const readScores = (sheets: readonly Sheet[], options: ReadOptions): Scores =>
  readPlans(planFile(sheets, options), options)
