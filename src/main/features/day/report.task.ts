import type { Task } from '../../store'
import type { Moment } from '../billing'
import { readReport, type DayRange, type Report } from './report'

/** A range adds up every bill in it, which would hold up the lanes if main did it. */
export default function report(
  { range, moment }: { range: DayRange; moment: Moment },
  { store }: Task,
): Report {
  return readReport(store, range, moment)
}
