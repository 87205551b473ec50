import type { Billing } from '../billing'
import type { Bookings } from '../bookings'
import type { Regulars } from '../regulars'
import type { Floor } from '../floor'
import type { Settings } from '../settings'

/** The features that the demo centre shows off. */
export interface DemoParts {
  readonly settings: Settings
  readonly regulars: Regulars
  readonly bookings: Bookings
  readonly billing: Billing
  readonly floor: Floor
}
