import type { Services } from '../../ipc'
import type { Accounts } from '../accounts'
import type { Floor } from '../floor'

export function createLounge(_services: Services, _accounts: Accounts, _floor: Floor) {
  return { calls: {} }
}

export type Lounge = ReturnType<typeof createLounge>
