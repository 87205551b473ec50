import type { Task } from '../../store'
import { readReport, type Report } from './report'
import type { DayRange } from './rows'

/** A range can hold a year of entries, which would hold up the lanes if main did it. */
export default function report(
  { range, nowMs }: { range: DayRange; nowMs: number },
  { store }: Task,
): Report {
  return readReport(store, range, nowMs)
}
