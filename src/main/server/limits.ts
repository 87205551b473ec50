/** Every limit of the server. docs/security.md states them. */
export const limits = {
  messageBytes: 4096,
  /** Sockets of every kind, page loads included. */
  sockets: 2000,
  /** For one squad's code, or one paired device. One more replaces the oldest. */
  connectionsAHolder: 24,
  /** To join, or to ask to be paired. */
  greetingMs: 10_000,
  /** Unread by a client, before it is taken to have gone. */
  backlogBytes: 1_000_000,
  /** A client that has not answered the last ping by the next is taken to have gone. */
  pingEveryMs: 20_000,

  /** Messages on one connection. */
  connection: { burst: 40, perSecond: 10 },
  /** Messages, joining included, from all the connections of one code or device. */
  holder: { burst: 120, perSecond: 30 },
  /** Sockets and requests from one address. It is generous, since a router may put a whole house behind one. */
  address: { burst: 1500, perSecond: 50 },
  /** What an unknown token, a pairing code or being cut off costs its address, in requests. */
  penalty: 25,
} as const

export interface Rate {
  readonly burst: number
  readonly perSecond: number
}

/** A token bucket for each key. */
export function createAllowances<Key>({ burst, perSecond }: Rate, now = (): number => performance.now()) {
  const spent = new Map<Key, { amount: number; atMs: number }>()

  function owed(key: Key): number {
    const last = spent.get(key)
    return last ? Math.max(0, last.amount - ((now() - last.atMs) * perSecond) / 1000) : 0
  }

  /** Below zero, it gives back. */
  function charge(key: Key, amount: number): void {
    spent.set(key, { amount: Math.min(burst, Math.max(0, owed(key) + amount)), atMs: now() })
  }

  return {
    charge,

    /** False, and nothing is taken, when the key has nothing left. */
    take(key: Key): boolean {
      const hasRoom = owed(key) + 1 <= burst
      if (hasRoom) charge(key, 1)
      return hasRoom
    },

    forget: (key: Key): void => void spent.delete(key),

    /** Forgets those whose bucket is full again. */
    sweep(): void {
      for (const key of spent.keys()) if (owed(key) === 0) spent.delete(key)
    },
  }
}
