import { z } from 'zod'
import { anyoneAtDesk, command, job, query, refuse, type DeskEvent, type Services } from '../../ipc'
import { protectedActions } from './activity'
import { createAuthority } from './authority'
import { credentials, type Credentials } from './inputs'
import { hashPassword } from './password'
import { createRegister, type Account } from './register'
import { createStaff } from './staff'

export { credentials, newPassword } from './inputs'
export type { Account, StaffRole } from './register'

export interface StaffView {
  /** Empty at a desk that does without accounts. */
  readonly members: readonly Account[]
  readonly signedIn: Account | null
  /** Whether an attendant's work needs someone to be signed in. */
  readonly attendantsSignIn: boolean
}

/** Staff accounts and their rights, and accounts with no rights for the lounge's players. */
export function createAccounts(services: Services) {
  const { store, announce, write } = services
  const register = createRegister(services)
  const authority = createAuthority(services, register)
  const staff = createStaff(services, register, authority)

  const view = (): StaffView => ({
    members: register.staff(),
    signedIn: register.find(authority.signedInId()) ?? null,
    attendantsSignIn: authority.attendantsSignIn(),
  })

  function signIn(account: Account | null): void {
    authority.signIn(account)
    announce('accounts')
  }

  async function verifyManager(given: Credentials): Promise<Account> {
    const account = await register.verify('staff', given)
    return account.role === 'manager'
      ? account
      : refuse('not-a-manager', `${account.username} is not a manager.`)
  }

  const changed: DeskEvent<StaffView> = { topic: 'accounts', windows: ['desk'], payload: view }

  return {
    requireRole: authority.requireRole,
    signedInId: authority.signedInId,
    managerId: authority.managerId,
    during: authority.during,
    staff: {
      list: register.staff,
      named: (name: string) => register.named('staff', name),
      resetPassword: staff.resetPassword,
    },

    players: {
      verify: (given: Credentials): Promise<Account> => register.verify('players', given),
      async add({ username, password }: Credentials): Promise<Account> {
        const hash = await hashPassword(password)
        return write(() => register.add('player', username, hash))
      },
      remove(accountId: number): void {
        const account = register.find(accountId)
        if (account?.role !== 'player') refuse('no-such-account', 'That player has been removed already.')
        register.remove(account)
      },
    },

    calls: {
      ...staff.calls,
      get: query({ input: z.void(), access: anyoneAtDesk, run: view }),
      activity: query({ input: z.void(), access: anyoneAtDesk, run: () => protectedActions(store, 100) }),

      signIn: job({
        input: credentials,
        access: anyoneAtDesk,
        async run(given) {
          const account = await register.verify('staff', given)
          write(() => signIn(account))
        },
      }),

      signOut: command({ input: z.void(), access: anyoneAtDesk, run: () => signIn(null) }),

      /** A manager's answer to `needs-manager`: for that one call, or by taking over the desk. */
      approve: job({
        input: credentials.extend({ staySignedIn: z.boolean().default(false) }),
        access: anyoneAtDesk,
        async run({ staySignedIn, ...given }) {
          const account = await verifyManager(given)
          if (staySignedIn) write(() => signIn(account))
          else authority.approve(account)
        },
      }),
    },
    events: { changed },
  }
}

export type Accounts = ReturnType<typeof createAccounts>
