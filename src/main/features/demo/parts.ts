import type { Billing } from '../billing'
import type { Bookings } from '../bookings'
import type { Floor } from '../floor'
import type { Leagues } from '../leagues'
import type { Settings } from '../settings'

/** The features that the demo centre shows off. */
export interface DemoParts {
  readonly settings: Settings
  readonly bookings: Bookings
  readonly billing: Billing
  readonly leagues: Leagues
  readonly floor: Floor
}
