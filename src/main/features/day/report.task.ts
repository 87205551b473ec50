import type { Task } from '../../store'
import { readReport, type DayRange, type Report } from './report'

/** A range adds up every bill in it, which would hold up the lanes if main did it. */
export default function report(
  { range, nowMs }: { range: DayRange; nowMs: number },
  { store }: Task,
): Report {
  return readReport(store, range, nowMs)
}
