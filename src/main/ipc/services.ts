import type { Journal, Store } from '../store'
import type { Clock, Shell } from './shell'

/** What every feature is built with. */
export interface Services {
  readonly dataDir: string
  readonly store: Store
  readonly journal: Journal
  readonly clock: Clock
  readonly shell: Shell
  /** Inside a command or `write`: once it commits, the events on this topic are sent. */
  announce(topic: string, ...ids: number[]): void
  /** A command's transaction and events, for a job's own writes. */
  write<Result>(work: () => Result): Result
}
