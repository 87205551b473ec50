import { systemTimeZone } from '../../../../shared/time'
import type { Format } from '../../../scoring'
import { UnusableFile, type Sheet } from '../../../spreadsheets/reading'
import { settleDates, type DateCell, type DateChoices } from './date-rules'
import { readDate, readingsOf, type DateOrder, type DateRules } from './dates'
import { isFault, quoted, type Outcome } from './outcome'
import { planSheet, withoutFoundDates, type Plan, type SheetChoice } from './plan'
import { datesOf, remarksOn } from './rows/body'
import { hasFaultyRows, rejectRows } from './rows/doubted'
import type { Given } from './rows/draft'
import { readSheet, type SheetReading } from './rows/outcomes'
import { notesOnSurroundings } from './rows/surroundings'
import { having, scoreColumns } from './tables/column'
import type { Meaning } from './tables/meanings'
import { announcesSummary } from './words'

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
  // A tab of high scores lists real games, but ones that another tab has already.
  const repeatsOthers = ({ sheet, columns, obstacle }: Plan, index: number): boolean =>
    !obstacle &&
    !options.only &&
    !options.sheets?.[index]?.layout &&
    announcesSummary(sheet.name) &&
    (scoreColumns(columns).length <= 1 || options.columns !== undefined)
  if (!plans.some((plan, index) => !plan.obstacle && !repeatsOthers(plan, index))) return plans
  return plans.map((plan, index) =>
    repeatsOthers(plan, index) ? { ...plan, obstacle: 'Its name says that it sums up other sheets.' } : plan,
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
  const loneTitle = (plan: Plan, field: keyof Given) =>
    plan.surroundings[field].from === 'none' && !givenFor(plan)[field]
      ? plan.surroundings[field].title
      : undefined

  function notesOn(plan: Plan): string[] {
    const name = worksheet(plan)
    if (plan.obstacle) return [name ? `Sheet “${name}” was left out: ${plan.obstacle}` : plan.obstacle]
    const notes = [...plan.notes, ...notesOnSurroundings(plan.surroundings, givenFor(plan))]
    if (plan.possibleNames) notes.push(plan.possibleNames)
    notes.push(...remarksOn(plan, format, { given: givenFor(plan), mends: choiceOf(plan).mends ?? [] }))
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
      const { mends = [] } = choiceOf(plan)
      yield* readSheet(plan, {
        format,
        dates,
        worksheet: worksheet(plan),
        given,
        fallback,
        mends,
        check,
      })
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
