import { AsyncLocalStorage } from 'node:async_hooks'
import { z } from 'zod'
import { refuse, type Access, type Answer, type Services } from '../../ipc'
import { preference } from '../../store'
import type { Account, Register } from './register'

/** How long a signed-in manager's rights outlast their last use. */
const managerRightsMs = 10 * 60_000
const approvalMs = 60_000

/** A manager's word, and when it was given. */
interface Grant {
  readonly managerId: number
  readonly atMs: number
}

interface Approval extends Grant {
  readonly callName: string
}

/** One call on its way through the gate, and the manager's word that it has drawn on. */
interface Passage {
  readonly callName: string
  managerId?: number
  approval?: Approval
}

/** Who is at the desk, and what they may do. */
export function createAuthority({ store, clock }: Services, register: Register) {
  const saved = preference(store, 'signedIn', z.int().nullable().default(null))
  const passages = new AsyncLocalStorage<Passage>()
  // A sign-in outlasts a restart, so that the desk resumes by itself. A manager's rights do not.
  let signedInId = saved.get()
  let rights: Grant | undefined
  let approval: Approval | undefined
  let lastRefusedCall = ''

  const holds = (grant: Grant | undefined, forMs: number): grant is Grant =>
    grant !== undefined &&
    Math.abs(clock.now() - grant.atMs) < forMs &&
    register.find(grant.managerId)?.role === 'manager'

  const attendantsSignIn = (): boolean => register.has('attendant')

  function drawOnManager(passage: Passage): boolean {
    if (passage.managerId !== undefined) return true
    if (holds(rights, managerRightsMs)) {
      rights = { ...rights, atMs: clock.now() }
      passage.managerId = rights.managerId
    } else if (approval?.callName === passage.callName && holds(approval, approvalMs)) {
      Object.assign(passage, { managerId: approval.managerId, approval })
      approval = undefined
    }
    return passage.managerId !== undefined
  }

  const grantBy = (manager: Account): Grant => ({ managerId: manager.id, atMs: clock.now() })

  return {
    attendantsSignIn,
    signedInId: (): number | null => signedInId,

    /** The manager on whose word the present call is running, if it needed one. */
    managerId: (): number | null => passages.getStore()?.managerId ?? null,

    /** Wraps a call, so that one approval covers all of it, a job's later writes too, and nothing else. */
    async during(callName: string, call: () => Promise<Answer>): Promise<Answer> {
      const passage: Passage = { callName }
      const answer = await passages.run(passage, call)
      // A call that was refused has done nothing, so a slip can be put right without a second approval.
      if (!answer.ok) approval ??= passage.approval
      return answer
    },

    /** For what is done in a manager's name before they can have signed in. */
    inNameOf: <Result>(managerId: number, work: () => Result): Result =>
      passages.run({ callName: '', managerId }, work),

    requireRole(role: Access['role']): void {
      if (role === 'anyone') return
      if (role === 'attendant') {
        if (signedInId === null && attendantsSignIn()) refuse('sign-in', 'Sign in to do that.')
        return
      }
      const passage = passages.getStore() ?? { callName: '' }
      if (!register.has('manager') || drawOnManager(passage)) return
      lastRefusedCall = passage.callName
      refuse('needs-manager', 'That needs a manager.')
    },

    /** Lets the call that was last refused through, once. */
    approve(manager: Account): void {
      approval = { ...grantBy(manager), callName: lastRefusedCall }
    },

    /** Null signs out. Call it last in a transaction, since a rollback would not undo it. */
    signIn(account: Account | null): void {
      saved.set(account?.id ?? null)
      signedInId = account?.id ?? null
      rights = account?.role === 'manager' ? grantBy(account) : undefined
      approval = undefined
    },
  }
}

export type Authority = ReturnType<typeof createAuthority>
