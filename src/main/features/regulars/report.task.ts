import type { FormatId } from '../../scoring'
import type { Task } from '../../store'
import { reportOn, type Report, type ReportRequest } from './report'

/** For a regular with too many games to read between two balls. */
export default function report(
  input: { request: ReportRequest; usualFormat: FormatId },
  { store }: Task,
): Report {
  return reportOn(store, input.request, input.usualFormat)
}
