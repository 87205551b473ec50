import type { Journal, Store } from '../store'
import type { Access } from './call'
import type { Session } from './session'
import type { Clock, Shell } from './shell'

/** What every feature is built with. */
export interface Services {
  readonly dataDir: string
  /** Opened beside a running desk, to read only. */
  readonly readOnly: boolean
  readonly session: Session
  readonly store: Store
  readonly journal: Journal
  readonly clock: Clock
  readonly shell: Shell
  /** Inside a command or `write`: once it commits, the events on this topic are sent. */
  announce(topic: string, ...ids: number[]): void
  /** For a call that needs more than its declared role in some cases only. Refuses like the gate. */
  requireRole(role: Access['role']): void
  /** A command's transaction and events, for a job's own writes. */
  write<Result>(work: () => Result): Result
}
