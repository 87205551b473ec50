import { maxNameLength } from '../../../../../shared/names'
import type { Format } from '../../../../scoring'
import { serialText, type Row } from '../../../../spreadsheets/reading'
import { readDate, readTime, type DateRules } from '../dates'
import { isNothing, readTotal, wholeNumber } from '../games/totals'
import { isFault, notAGame, quoted, type Fault, type Outcome, type Place, type ReadGame } from '../outcome'
import type { Plan } from '../plan'
import { summaryWording } from '../words'
import { readBody, type BodyChoices } from './body'
import type { Draft, Given, Mend } from './draft'

export interface SheetReading extends BodyChoices {
  readonly format: Format
  readonly dates: DateRules
  readonly worksheet?: string
  /** For games with no name or date: the one given, or else the title's. */
  readonly fallback: Given
  /** A last test of each game. */
  check?(game: ReadGame): Fault | null
}

function gamesOf(
  place: Place,
  group: number,
  draft: Draft,
  mend: Given,
  reading: SheetReading,
): (ReadGame | Fault)[] {
  if (draft.results.every(isFault)) return [...draft.results]
  const name = (draft.bowler && draft.bowler.replace(/\s+/g, ' ').trim()) || null
  const bowler = mend.bowler || name || reading.fallback.bowler || null
  if (bowler && bowler.length > maxNameLength && [...bowler].length > maxNameLength) {
    const message = `The name ${quoted(bowler)} is longer than the limit of ${maxNameLength} characters.`
    return [{ code: 'invalid-name', message }]
  }
  const read = isNothing(draft.date) ? null : readDate(draft.date, reading.dates)
  if (read && isFault(read) && !mend.date) return [read]
  const moment = read && !isFault(read) ? read : null
  const written = { bowler: name, date: moment?.date ?? null }
  const date = mend.date ?? written.date ?? reading.fallback.date ?? null
  const time = draft.time && (/^0\.\d+$/.test(draft.time) ? serialText(Number(draft.time)) : draft.time)
  const minuteOfDay = (time ? readTime(time) : null) ?? moment?.minuteOfDay ?? null
  const lane = draft.lane && /^[1-9]\d{0,2}$/.test(wholeNumber(draft.lane)) ? Number(draft.lane) : null
  const { row, worksheet } = place
  const { format, bumpers, handicap, baker } = draft
  return draft.results.map((result) => {
    if (isFault(result)) return result
    const { game, total } = result
    const found = {
      row,
      worksheet,
      group,
      bowler,
      date,
      minuteOfDay,
      lane,
      format,
      game,
      total,
      bumpers,
      handicap,
      baker,
      written,
    }
    return reading.check?.(found) ?? found
  })
}

/** A row's games, with all its faults as one rejection in the place of the first. */
function outcomesOf(place: Place, read: readonly (ReadGame | Fault)[]): Outcome[] {
  const messages = [...new Set(read.filter(isFault).map(({ message }) => message))]
  const more = messages.length > 5 ? ` And ${messages.length - 5} more.` : ''
  const message = messages.slice(0, 5).join(' ') + more
  const first = read.findIndex(isFault)
  return read.flatMap((each, at): Outcome | [] =>
    isFault(each) ? (at === first ? { ...place, code: each.code, message } : []) : each,
  )
}

/** Every game of a sheet, and every row that is not one. */
export function* readSheet(plan: Plan, reading: SheetReading): Generator<Outcome> {
  const { format, dates, worksheet } = reading
  const mends = new Map<number, Mend[]>()
  for (const mend of reading.mends) mends.set(mend.row, [...(mends.get(mend.row) ?? []), mend])
  const mendOf = (row: number, group: number): Given =>
    Object.assign({}, ...(mends.get(row) ?? []).filter((mend) => (mend.group ?? group) === group))

  for (const { row, read } of readBody(plan, format, dates.order, reading)) {
    const place = worksheet ? { row, worksheet } : { row }
    const all: (ReadGame | Fault)[] = []
    if (isFault(read)) all.push(read)
    else
      read.forEach((draft, group) => {
        all.push(...gamesOf(place, group, draft, mends.has(row) ? mendOf(row, group) : {}, reading))
      })
    for (const outcome of all.some(isFault) ? outcomesOf(place, all) : (all as ReadGame[])) yield outcome
  }
}

// A table whose numbers are not games, for a script that expects to hear of bad rows one by one.

/** What is wrong with the row by itself, whatever the rest of its table is. */
function ownFault({ doubted }: Plan, format: Format, { cells }: Row): Fault | undefined {
  if (summaryWording(cells.find(Boolean) ?? '') === 'sure') return notAGame('It sums up other rows.')
  return doubted
    .map(({ index }) => cells[index] ?? '')
    .filter((cell) => !isNothing(cell))
    .map((cell) => readTotal(format, cell))
    .find((total) => typeof total !== 'number')
}

export const hasFaultyRows = (plan: Plan, format: Format): boolean =>
  plan.doubted.length > 0 && plan.sample.some((row) => ownFault(plan, format, row))

/** Every row of the table, rejected for its own fault or else for the table's. */
export function* rejectRows(plan: Plan, format: Format, worksheet?: string): Generator<Outcome> {
  for (const row of plan.sheet.rows()) {
    if (row.number <= plan.startsAfter) continue
    const fault = ownFault(plan, format, row) ?? notAGame(plan.obstacle ?? '')
    yield { row: row.number, ...(worksheet && { worksheet }), ...fault }
  }
}
