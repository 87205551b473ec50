import type { Services } from '../../ipc'
import type { Lanes } from '../lanes'
import type { Settings } from '../settings'

export function createBilling(_services: Services, _settings: Settings, _lanes: Lanes) {
  return { calls: {} }
}

export type Billing = ReturnType<typeof createBilling>
