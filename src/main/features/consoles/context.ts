import type { BoardSource, Services } from '../../ipc'
import type { Billing } from '../billing'
import type { Bookings } from '../bookings'
import type { Floor } from '../floor'
import type { LaneLog } from '../lane-log'
import type { Lanes } from '../lanes'
import type { Leagues } from '../leagues'
import type { Settings } from '../settings'
import { createNetwork } from './network'
import { createRows } from './rows'
import { createTokens } from './tokens'

/** The features that consoles stand on. */
export interface ConsoleParts {
  readonly settings: Settings
  readonly lanes: Lanes
  readonly laneLog: LaneLog
  readonly bookings: Bookings
  readonly billing: Billing
  readonly leagues: Leagues
  readonly tournaments: { holds(visitId: number): boolean }
  readonly floor: Floor
  /** Every feature's boards, by the feature's name. */
  readonly boardSources: readonly (readonly [feature: string, source: BoardSource])[]
}

export function createContext(services: Services, parts: ConsoleParts) {
  const rows = createRows(services.store, services.unjournalled)
  const tokens = createTokens(services.dataDir)
  const network = createNetwork(services)

  const squadToken = (squadId: number): string => tokens.sign('s', squadId, rows.editionOf(squadId))

  return {
    ...services,
    ...parts,
    rows,
    tokens,
    network,
    squadToken,

    /** What a squad's QR code holds, or null while consoles are off. A browser never sends the fragment. */
    linkFor(squadId: number): string | null {
      const url = network.url()
      return url && `${url}#${squadToken(squadId)}`
    },
  }
}

export type ConsolesContext = ReturnType<typeof createContext>
