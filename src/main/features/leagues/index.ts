import type { Services } from '../../ipc'
import type { Bookings } from '../bookings'
import type { Bowlers } from '../bowlers'
import type { Lanes } from '../lanes'
import type { Settings } from '../settings'

interface LeagueParts {
  readonly settings: Settings
  readonly lanes: Lanes
  readonly bowlers: Bowlers
  readonly bookings: Bookings
}

export function createLeagues(_services: Services, _parts: LeagueParts) {
  return { isLeagueVisit: (_visitId: number): boolean => false, calls: {} }
}

export type Leagues = ReturnType<typeof createLeagues>
