import { z } from 'zod'
import { minuteMs } from '../../../shared/time'
import {
  digestOf,
  perConnection,
  refuse,
  type Caller,
  type Connection,
  type Identify,
  type Services,
} from '../../ipc'
import { preference, type Store } from '../../store'
import type { Account, Register } from './register'

/** How long a signed-in manager's rights outlast their last use. */
const managerRightsMs = 10 * minuteMs
const approvalMs = minuteMs

/** A manager's word, and when it was given. */
interface Grant {
  readonly managerId: number
  readonly atMs: number
}

/** Who is at one connection. Requests are known by their digests. */
interface Seat {
  signedInId: number | null
  rights?: Grant
  approval?: Grant & { readonly request: string | undefined }
  lastRefused?: string
}

export const savedSignIn = (store: Store) => preference(store, 'signedIn', z.int().nullable().default(null))

/** Who is making each call, and what they may do. */
export function createAuthority({ store, clock, afterCommit }: Services, register: Register) {
  // A sign-in outlasts a restart, so that the desk resumes by itself. A manager's rights do not.
  const saved = savedSignIn(store)
  const seatOf = perConnection<Seat>(({ kind }) => ({ signedInId: kind === 'desk' ? saved.get() : null }))

  const holds = (grant: Grant | undefined, forMs: number): grant is Grant =>
    grant !== undefined &&
    Math.abs(clock.now() - grant.atMs) < forMs &&
    register.find(grant.managerId)?.role === 'manager'

  const attendantsSignIn = (): boolean => register.has('attendant')
  const grantBy = (manager: Account): Grant => ({ managerId: manager.id, atMs: clock.now() })

  /** An account that has been removed is signed out everywhere. */
  function signedIn(connection: Connection): Account | null {
    const { signedInId } = seatOf(connection)
    return (signedInId !== null && register.find(signedInId)) || null
  }

  /** One approval covers all of one request, a job's later writes too, and nothing else. */
  const identify: Identify = (connection, request) => {
    const seat = seatOf(connection)
    let managerId: number | null = null
    let drawn: Seat['approval']

    function drawOnManager(): void {
      const digest = (): string => digestOf(request)
      if (holds(seat.rights, managerRightsMs)) {
        seat.rights = { ...seat.rights, atMs: clock.now() }
        managerId = seat.rights.managerId
      } else if (holds(seat.approval, approvalMs) && seat.approval.request === digest()) {
        drawn = seat.approval
        managerId = drawn.managerId
        seat.approval = undefined
      } else {
        seat.lastRefused = digest()
        refuse('needs-manager', 'That needs a manager.')
      }
    }

    const caller: Caller = {
      connection,
      deviceId: connection.deviceId ?? null,
      get accountId() {
        return signedIn(connection)?.id ?? null
      },
      get managerId() {
        return managerId
      },
      requireRole(role) {
        if (role === 'attendant' && !signedIn(connection) && attendantsSignIn())
          refuse('sign-in', 'Sign in to do that.')
        if (role === 'manager' && managerId === null && register.has('manager')) drawOnManager()
      },
    }
    // A request that was refused has done nothing, and may come again, as once its question is confirmed.
    return { caller, refused: () => void (seat.approval ??= drawn) }
  }

  return {
    identify,
    attendantsSignIn,
    signedIn,
    signInWatched: saved,

    /** Lets the request that this connection last had refused through, once. */
    approve({ connection }: Caller, manager: Account): void {
      const seat = seatOf(connection)
      seat.approval = { ...grantBy(manager), request: seat.lastRefused }
    },

    /** Null signs out. */
    signIn({ connection }: Caller, account: Account | null): void {
      saved.set(account?.id ?? null)
      const rights = account?.role === 'manager' ? grantBy(account) : undefined
      afterCommit(() =>
        Object.assign(seatOf(connection), { signedInId: account?.id ?? null, rights, approval: undefined }),
      )
    },
  }
}

export type Authority = ReturnType<typeof createAuthority>
