import type { Services } from '../../ipc'
import type { Lanes } from '../lanes'
import type { Settings } from '../settings'

export function createBookings(_services: Services, _settings: Settings, _lanes: Lanes) {
  return { calls: {} }
}

export type Bookings = ReturnType<typeof createBookings>
