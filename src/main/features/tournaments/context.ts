import { randomInt } from 'node:crypto'
import { noCurrency, type Currency } from '../../../shared/money'
import type { Services } from '../../ipc'
import type { ActionKind } from '../../store'
import { readPriceList } from '../billing'
import type { Bookings } from '../bookings'
import type { LaneAction, Lanes } from '../lanes'
import type { Leagues } from '../leagues'
import type { Ledger } from '../ledger'
import type { Regulars } from '../regulars'
import type { Settings } from '../settings'
import { createHosts } from './hosts'
import type { Host } from './inputs'
import { createReading } from './reading'

export interface TournamentParts {
  readonly settings: Settings
  readonly lanes: Lanes
  readonly regulars: Regulars
  readonly bookings: Bookings
  readonly ledger: Ledger
  readonly leagues: Pick<Leagues, 'nightScores'>
}

/** What the parts of this feature share. */
export function createContext(services: Services, parts: TournamentParts) {
  const read = createReading(services.store)

  /** An action that says whose it is, so that the policy knows where to look. */
  const act = <Result>(kind: ActionKind, host: Host, work: (action: LaneAction) => Result): Result =>
    parts.lanes.act(kind, (action) => {
      action.about({ host })
      return work(action)
    })

  const currency = (): Currency => readPriceList(services.store) ?? noCurrency

  return {
    ...services,
    ...parts,
    currency,
    read,
    act,
    newSeed: (): number => randomInt(2 ** 31),
    hosts: createHosts(services.store, read, parts.leagues),
  }
}

export type Context = ReturnType<typeof createContext>
