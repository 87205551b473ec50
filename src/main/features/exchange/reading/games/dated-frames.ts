import { monthNamed, type DateOrder } from '../dates'

/** A year of 2000 to 2010 was a third count. Any other is just when the frame was typed. */
const thirdCount = (year: string): number[] =>
  Number(year) >= 2000 && Number(year) <= 2010 ? [Number(year) - 2000] : []

/** The month, the day and any third count of `2026-07-02`, `2-Jul` or `Jul-02`. */
function partsOf(cell: string): number[] {
  const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(cell) ?? []
  if (year) return [Number(month), Number(day), ...thirdCount(year)]
  const [, before, name, after] = /^(?:(\d\d?)[-. ]+)?(\p{L}{3,4})\.?(?:[- ](\d\d?))?$/u.exec(cell) ?? []
  const named = name && (before ?? after) ? monthNamed(name) : undefined
  return named ? [named, Number(before ?? after)] : []
}

/** The counts of a frame such as `7-2` that a spreadsheet took for a date. Any other cell is unchanged. */
export function undoDate(cell: string, order: DateOrder): string {
  // Written out in numbers, the counts still stand in the order that they were typed.
  const [, first, second, year] = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})$/.exec(cell) ?? []
  if (year) return [Number(first), Number(second), ...thirdCount(year)].join(' ')
  const [month, day, ...third] = partsOf(cell)
  if (month === undefined) return cell
  // No month has a day 0, so `9-0` became September 2000 in either order.
  if (day === 0 || (day === 1 && third[0] === 0)) return `${month} 0`
  return [...(order === 'mdy' ? [month, day] : [day, month]), ...third].join(' ')
}
