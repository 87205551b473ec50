import { inTurns, type Services, type Turns } from '../../ipc'
import type { Bookings } from '../bookings'
import type { Lanes } from '../lanes'
import type { Ledger } from '../ledger'
import type { Regulars } from '../regulars'
import type { Settings } from '../settings'
import { createReading } from './records'

export interface LeagueParts {
  readonly settings: Settings
  readonly lanes: Lanes
  readonly regulars: Regulars
  readonly bookings: Bookings
  readonly ledger: Ledger
}

/** What the parts of this feature share. */
export function createContext(services: Services, parts: LeagueParts) {
  return {
    ...services,
    ...parts,
    read: createReading(services),
    today: parts.settings.today,
    /** Work that nobody waits for. It ends when the history is closed, and a failure is only logged. */
    inBackground: (what: string, work: Turns): void =>
      void inTurns(work, () => services.store.db.open).catch((error) => services.shell.logError(what, error)),
    /** Has something confirmed, in the review that also shows whichever figures would move. */
    warn: (warning: string): void =>
      services.ask({ code: 'needs-review', message: warning, detail: { warnings: [warning] } }),
  }
}

export type LeaguesContext = ReturnType<typeof createContext>
