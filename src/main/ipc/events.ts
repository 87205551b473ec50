import { changedIn, type Changed, type Watched } from '../store'
import type { Notice } from './answer'
import type { Connection, ConnectionKind } from './caller'
import type { Shell } from './shell'

/** What connections are told after a commit that changed what it watches. Nothing announces it by hand. */
export interface DeskEvent<Payload = unknown> {
  readonly to: readonly ConnectionKind[]
  readonly watches: readonly Watched[]
  /** Does once the work that all share, and then gives each connection its payload, or undefined for none. */
  prepare(changed: Changed): (connection: Connection) => Payload | undefined
}

/** An event with one payload for everyone. */
export function event<Payload>(
  to: DeskEvent['to'],
  watches: DeskEvent['watches'],
  payloadFor: (changed: Changed) => Payload | undefined,
): DeskEvent<Payload> {
  return {
    to,
    watches,
    prepare(changed) {
      const payload = payloadFor(changed)
      return () => payload
    },
  }
}

/** An event that says only "ask again". */
export const signal = (to: DeskEvent['to'], watches: DeskEvent['watches']): DeskEvent<null> =>
  event(to, watches, () => null)

/** Sent in place of an event that could not be worked out. What is on show must then be read afresh. */
const stale: Notice = { name: 'stale', payload: null }

export interface BroadcasterParts {
  readonly connections: ReadonlySet<Connection>
  readonly logError: Shell['logError']
  events(): readonly (readonly [name: string, event: DeskEvent])[]
}

/** Tells each connection of the events that its kind subscribes to. It never throws. */
export function createBroadcaster({ connections, events, logError }: BroadcasterParts) {
  function tell(isDue: (event: DeskEvent) => boolean, changed: Changed, caller?: Connection): Notice[] {
    const forCaller: Notice[] = []
    const everyone = caller && !connections.has(caller) ? [caller, ...connections] : [...connections]

    function send(connection: Connection, notice: Notice): void {
      try {
        if (connection === caller) forCaller.push(notice)
        else connection.send(notice)
      } catch (error) {
        logError(`sending ${notice.name}`, error)
      }
    }

    for (const [name, event] of events()) {
      const listeners = isDue(event) ? everyone.filter(({ kind }) => event.to.includes(kind)) : []
      if (listeners.length === 0) continue
      try {
        const payloadFor = event.prepare(changed)
        for (const connection of listeners) {
          const payload = payloadFor(connection)
          if (payload !== undefined) send(connection, { name, payload })
        }
      } catch (error) {
        logError(name, error)
        for (const connection of listeners) send(connection, stale)
      }
    }
    return forCaller
  }

  return {
    /** The notices for `caller` are returned rather than sent. */
    publish: (changed: Changed, caller?: Connection): Notice[] =>
      tell(({ watches }) => watches.some(changed.touches), changed, caller),

    emit: (wanted: DeskEvent): void => void tell((event) => event === wanted, changedIn([])),
  }
}

export type Broadcaster = ReturnType<typeof createBroadcaster>
