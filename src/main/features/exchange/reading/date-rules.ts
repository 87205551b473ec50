import { UnusableFile } from '../../../spreadsheets/reading'
import { readingsOf, type DateOrder, type DateRules } from './dates'
import { quoted } from './outcome'

export interface DateCell {
  /** 0 for a sheet's name. */
  readonly row: number
  readonly text: string
}

export interface DateChoices {
  readonly dateOrder?: DateOrder | null
  /** The year of the earliest date that has none. */
  readonly year?: number | null
}

const named = ({ row, text }: DateCell): string =>
  `${quoted(text)} in ${row ? `row ${row}` : 'a sheet’s name'}`

/** The first date that needs the day first, the month first, or to be told which. */
type Witnesses = Partial<Record<DateOrder | 'either', DateCell>>

function orderFrom({ dmy, mdy, either }: Witnesses): DateOrder | null {
  if (dmy && mdy)
    throw new UnusableFile(
      'date-order',
      `${named(dmy)} has the day first, but ${named(mdy)} has the month first.`,
    )
  if (dmy || mdy) return dmy ? 'dmy' : 'mdy'
  if (either) throw new UnusableFile('date-order', `${named(either)} could have the day or the month first.`)
  return null
}

/** The month in which a file begins, from its months in turn. It is January unless they cross a new year. */
function firstMonth(months: readonly number[]): number {
  const steps = months.slice(1).map((month, at) => month - (months[at] ?? 0))
  const isNewestFirst = steps.filter((step) => (step + 12) % 12 > 6).length > steps.length / 2
  const opening = (isNewestFirst ? months.at(-1) : months[0]) ?? 1
  const crosses = steps.some((step) => (isNewestFirst ? step > 6 : step < -6))
  if (!crosses || months.every((month) => month >= opening)) return 1
  // Another bowler may have begun a month or two before the first one in the file.
  let first = opening
  while (first > opening - 2 && months.includes(first - 1) && !months.includes(first - 3)) first--
  return first
}

/** Enough dates to show any season. */
const mostYearless = 1000

/** How all of a file's dates are to be read. Throws rather than guess at their order or their year. */
export function settleDates(
  cells: Iterable<DateCell>,
  { dateOrder, year }: DateChoices,
  mayLackYear = false,
): Omit<DateRules, 'timeZone'> & { readonly lacksYear: boolean } {
  const witnesses: Record<'full' | 'yearless', Witnesses> = { full: {}, yearless: {} }
  const yearless: DateCell[] = []
  let hasYears = false
  for (const cell of cells) {
    const { dmy, mdy, hasYear } = readingsOf(cell.text)
    hasYears ||= hasYear
    if (dmy?.date !== mdy?.date)
      witnesses[hasYear ? 'full' : 'yearless'][dmy && mdy ? 'either' : dmy ? 'dmy' : 'mdy'] ??= cell
    if (!hasYear && (dmy ?? mdy) && yearless.length < mostYearless && yearless.at(-1)?.text !== cell.text)
      yearless.push(cell)
  }
  const [first] = yearless
  // Among dates that have their year, one without is a slip, and only its row is rejected.
  if (first && !year && !hasYears && !mayLackYear)
    throw new UnusableFile('no-year', `${named(first)} has no year.`)
  const order = dateOrder ?? orderFrom({ ...(year && witnesses.yearless), ...witnesses.full })
  const months = yearless
    .map(({ text }) => Number(readingsOf(text)[order ?? 'dmy']?.date.slice(5, 7)))
    .filter((month, at, all) => month && month !== all[at - 1])
  return { order, start: year ? { year, month: firstMonth(months) } : null, lacksYear: first !== undefined }
}
