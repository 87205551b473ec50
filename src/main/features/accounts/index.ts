// Staff accounts and their rights, and accounts with no rights for the lounge's players.
import { z } from 'zod'
import {
  anyoneAtDesk,
  command,
  job,
  query,
  refuse,
  systemCaller,
  type Caller,
  type Connection,
  type DeskEvent,
  type Services,
} from '../../ipc'
import { protectedActions } from './activity'
import { createAuthority } from './authority'
import { createForgotten } from './forgotten'
import { credentials, type Credentials } from './inputs'
import { hashPassword } from './password'
import { accountEraser } from './eraser'
import { accountsTable, createRegister, type Account } from './register'
import type { RestoredBy } from './restored'
import { createStaff } from './staff'

export { credentials, newPassword } from './inputs'
export { accountsTable, staffName, type Account, type StaffRole } from './register'
export { recordRestore, type RestoredBy } from './restored'

export interface StaffView {
  /** Empty at a desk that does without accounts. */
  readonly members: readonly Account[]
  readonly signedIn: Account | null
  /** Whether an attendant's work needs someone to be signed in. */
  readonly attendantsSignIn: boolean
}

export function createAccounts(services: Services) {
  const { store, write } = services
  const register = createRegister(services)
  const authority = createAuthority(services, register)
  const staff = createStaff(services, register, authority)

  const view = (connection: Connection): StaffView => ({
    members: register.staff(),
    signedIn: authority.signedIn(connection),
    attendantsSignIn: authority.attendantsSignIn(),
  })

  const { signIn } = authority

  async function verifyManager(given: Credentials): Promise<Account> {
    const account = await register.verify('staff', given)
    return account.role === 'manager'
      ? account
      : refuse('not-a-manager', `${account.username} is not a manager.`)
  }

  const changed: DeskEvent<StaffView> = {
    to: ['desk'],
    watches: [accountsTable, authority.signInWatched],
    prepare: () => view,
  }

  return {
    identify: authority.identify,
    erase: accountEraser(services.store),

    /** Who is behind a call, for a record that outlives this history. */
    namesOf: ({ accountId, managerId }: Caller): RestoredBy => ({
      actor: register.find(accountId)?.username ?? null,
      manager: register.find(managerId)?.username ?? null,
    }),

    staff: {
      list: register.staff,
      named: (name: string) => register.named('staff', name),
      resetPassword: staff.resetPassword,
    },

    players: {
      verify: (given: Credentials): Promise<Account> => register.verify('players', given),
      async add({ username, password }: Credentials): Promise<Account> {
        const hash = await hashPassword(password)
        return write(systemCaller, () => register.add('player', username, hash))
      },
      remove(accountId: number): void {
        const account = register.find(accountId)
        if (account?.role !== 'player') refuse('no-such-account', 'That player has been removed already.')
        register.remove(account)
      },
    },

    calls: {
      ...staff.calls,
      ...createForgotten(services, register, staff),
      get: query({ input: z.void(), access: anyoneAtDesk, run: (_, { connection }) => view(connection) }),
      activity: query({ input: z.void(), access: anyoneAtDesk, run: () => protectedActions(store, 100) }),

      signIn: job({
        input: credentials,
        access: anyoneAtDesk,
        async run(given, caller) {
          const account = await register.verify('staff', given)
          write(caller, () => signIn(caller, account))
        },
      }),

      signOut: command({ input: z.void(), access: anyoneAtDesk, run: (_, caller) => signIn(caller, null) }),

      /** A manager's answer to `needs-manager`: for that one call, or by taking over the desk. */
      approve: job({
        input: credentials.extend({ staySignedIn: z.boolean().default(false) }),
        access: anyoneAtDesk,
        async run({ staySignedIn, ...given }, caller) {
          const account = await verifyManager(given)
          if (staySignedIn) write(caller, () => signIn(caller, account))
          else authority.approve(caller, account)
        },
      }),
    },
    events: { changed },
  }
}

export type Accounts = ReturnType<typeof createAccounts>
