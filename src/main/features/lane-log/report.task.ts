import type { Task } from '../../store'
import { readSettings } from '../settings'
import { reportOn, type LaneReport, type Period } from './report'

/** For more games than can be counted between two balls. */
export default function report(
  { lane, period, nowMs }: { lane: number | null; period: Period; nowMs: number },
  { store }: Task,
): LaneReport {
  return reportOn(store, readSettings(store), lane, period, nowMs)
}
