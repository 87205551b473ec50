import { systemTimeZone } from '../../../../shared/time'
import type { Format } from '../../../scoring'
import { UnusableFile, type Sheet } from '../../../spreadsheets/reading'
import { settleDates, type DateCell, type DateChoices } from './date-rules'
import { readDate, readingsOf, type DateOrder, type DateRules } from './dates'
import { isFault, quoted, type Outcome } from './outcome'
import { planSheet, withoutFoundDates, type Plan, type SheetChoice } from './plan'
import { datesOf, readOpening } from './rows/body'
import type { Given, Mend } from './rows/draft'
import { hasFaultyRows, readSheet, rejectRows, type SheetReading } from './rows/outcomes'
import { notesOnSurroundings } from './rows/surroundings'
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

function choiceFor(sheet: Sheet, index: number, { sheets, columns, only }: ReadOptions): SheetChoice {
  const isLeftOut = only && !only.some((name) => isCalled(sheet, name))
  return { meanings: columns, ...(isLeftOut && { layout: 'skip' }), ...sheets?.[index] }
}

/** Works out how to read each sheet. */
export function planFile(sheets: readonly Sheet[], options: ReadOptions): Plan[] {
  const missing = options.only?.find((name) => !sheets.some((sheet) => isCalled(sheet, name)))
  if (missing !== undefined)
    throw new UnusableFile('no-sheet', `There is no sheet called ${quoted(missing)}.`)
  const plans = sheets.map((sheet, index) =>
    planSheet(options.only ? { ...sheet, isHidden: false } : sheet, options.format, {
      bowler: sheets.length === 1 ? options.bowler : undefined,
      ...choiceFor(sheet, index, options),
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

const hasOwnDates = ({ layout, columns, surroundings }: Plan): boolean =>
  layout === 'lines' ? surroundings.date.from === 'own' : having(columns, 'date').length > 0

export function readPlans(plans: readonly Plan[], options: ReadOptions): Scores {
  const { format } = options
  const filled = plans.filter((plan) => !isEmpty(plan))
  let usable = filled.filter(({ obstacle }) => !obstacle)
  const worksheet = (plan: Plan): string | undefined => (filled.length > 1 ? plan.sheet.name : undefined)
  const choiceOf = (plan: Plan): SheetChoice =>
    options.sheets?.[plans.findIndex(({ sheet }) => sheet === plan.sheet)] ?? {}
  const givenFor = (plan: Plan): Given => ({
    bowler: choiceOf(plan).bowler || options.bowler,
    date: choiceOf(plan).date || options.date,
  })
  const mendsOf = (plan: Plan): readonly Mend[] =>
    choiceOf(plan).mends ?? options.kept?.map((row) => ({ row })) ?? []
  const loneTitle = (plan: Plan, field: keyof Given) =>
    plan.surroundings[field].from === 'none' && !givenFor(plan)[field]
      ? plan.surroundings[field].title
      : undefined

  function notesOn(plan: Plan): string[] {
    const name = worksheet(plan)
    if (plan.obstacle) return [name ? `Sheet “${name}” was left out: ${plan.obstacle}` : plan.obstacle]
    const notes = [...plan.notes, ...notesOnSurroundings(plan.surroundings, givenFor(plan))]
    if (plan.possibleNames) notes.push(plan.possibleNames)
    const opening = [...readOpening(plan, format, { given: givenFor(plan), mends: mendsOf(plan) })]
    for (const { row, doubt } of opening.filter(({ doubt }) => doubt).slice(0, 5))
      notes.push(`Row ${row} was read as a bowler’s, but ${doubt}. Check that it is one.`)
    return notes.map((note) => (name ? `Sheet “${name}”: ${note}` : note))
  }
  if (filled.length === 0) throw new UnusableFile('empty', 'The file is empty.')
  let question: Question | undefined
  const doubted =
    usable.length === 0 && options.rowByRow ? filled.filter((plan) => hasFaultyRows(plan, format)) : []
  if (usable.length === 0) {
    question = { code: 'no-scores', message: filled.slice(0, 3).flatMap(notesOn).join(' ') }
    if (doubted.length === 0) throw new UnusableFile('no-scores', question.message)
  }

  function* written(among: readonly Plan[]): Generator<DateCell> {
    for (const plan of among) {
      const title = options.needsDates && loneTitle(plan, 'date')
      if (title) yield title
      yield* datesOf(plan, format)
    }
  }
  function settle(): ReturnType<typeof settleDates> {
    try {
      return settleDates(written(usable), options)
    } catch (error) {
      if (!options.rowByRow || !(error instanceof UnusableFile)) throw error
      question = { code: error.code, message: error.message }
      // Where the games can do without the dates that are in doubt, or have been given one, they are read without.
      usable = usable.map((plan) =>
        options.needsDates && !givenFor(plan).date
          ? plan
          : withoutFoundDates(plan, error.code === 'no-year' && !options.columns),
      )
      return settleDates(written(usable), options, usable.some(hasOwnDates))
    }
  }
  const { lacksYear, ...settled } = settle()
  let { timeZone } = options
  const dates = { ...settled, timeZone: () => (timeZone ??= systemTimeZone()) }

  function* checked(check?: SheetReading['check']): Generator<Outcome> {
    for (const plan of doubted) yield* rejectRows(plan, format, worksheet(plan))
    for (const plan of usable) {
      const given = givenFor(plan)
      const fallback = {
        bowler: given.bowler || loneTitle(plan, 'bowler')?.text,
        date: given.date || titleDate(loneTitle(plan, 'date')?.text, dates),
      }
      const mends = mendsOf(plan)
      yield* readSheet(plan, { format, dates, worksheet: worksheet(plan), given, fallback, mends, check })
    }
  }
  const notes =
    usable.length > 0
      ? filled.flatMap((plan) => notesOn(usable.find(({ sheet }) => sheet === plan.sheet) ?? plan))
      : []
  if (lacksYear && dates.start && dates.start.month > 1)
    notes.push(
      `The dates run on into a new year, so those after December were put in ${dates.start.year + 1}.`,
    )
  return {
    notes,
    question,
    dateOrder: dates.order,
    lacksYear,
    outcomes: { [Symbol.iterator]: () => checked() },
    checked,
  }
}

/** Every game in a file's sheets, and every row that is not one. Throws `UnusableFile` if there is nothing to read. */
export const readScores = (sheets: readonly Sheet[], options: ReadOptions): Scores =>
  readPlans(planFile(sheets, options), options)
