import type { Billing } from '../billing'
import type { Bookings } from '../bookings'
import type { LaneLog } from '../lane-log'
import type { Lanes } from '../lanes'
import type { Leagues } from '../leagues'
import type { Settings } from '../settings'

/** The features that the floor stands on. */
export interface FloorParts {
  readonly settings: Settings
  readonly lanes: Lanes
  readonly laneLog: LaneLog
  readonly bookings: Bookings
  readonly billing: Billing
  readonly leagues: Leagues
}

export const everyLane = (settings: Settings): number[] =>
  Array.from({ length: settings.get().laneCount }, (_, index) => index + 1)
