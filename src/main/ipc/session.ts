import type { Connection } from './caller'
import type { Gate } from './gate'
import { refuse } from './refusal'

/** Why the history could not be opened. */
export interface Fault {
  readonly code: string
  readonly message: string
}

/** What outlives a desk, and can swap it for another. Each swap ends by reloading the desk's window. */
export interface Session {
  /** Whether this desk is the demo centre, in a data folder of its own. */
  readonly isDemo: boolean
  /** Closes the desk, runs `between` while no file is open, and opens the history again. */
  reopen(between?: () => Promise<unknown>): Promise<void>
  /** Opens a fresh demo centre. `reopen` leaves it, and so does a restart. */
  openDemo(): Promise<void>
}

const unavailable = (): never => refuse('no-session', 'That can only be done at the desk.')

/** For a desk that has no windows. */
export const noSession: Session = { isDemo: false, reopen: unavailable, openDemo: unavailable }

/** The session as a window's host or a server sees it. */
export interface Entrance {
  readonly call: Gate
  connect(connection: Connection): () => void
}
