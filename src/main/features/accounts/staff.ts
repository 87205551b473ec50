import { z } from 'zod'
import { anyoneAtDesk, command, job, manager, refuse, type Services } from '../../ipc'
import type { Authority } from './authority'
import { credentials, staffPassword, staffRole, username } from './inputs'
import { hashPassword } from './password'
import type { Account, Register } from './register'

const onAccount = z.object({ accountId: z.int() })

/** Adding, changing and removing staff accounts. */
export function createStaff(
  { journal, announce, write }: Services,
  register: Register,
  authority: Authority,
) {
  function record(kind: string, { id, role }: Account): void {
    journal.record(kind, (action) => action.describe({ detail: { accountId: id, role } }))
    announce('accounts')
  }

  const member = (accountId: number): Account =>
    register.staff().find(({ id }) => id === accountId) ??
    refuse('no-such-account', 'That account has been removed.')

  function keepAManager(): void {
    if (register.has('attendant') && !register.has('manager')) {
      refuse('needs-a-manager', 'There has to be a manager for as long as there are attendants.')
    }
  }

  return {
    /** For the command line, where having the PC's own account stands in for the forgotten password. */
    async resetPassword(account: Account, password: string): Promise<void> {
      const { error } = staffPassword.safeParse(password)
      if (error) refuse('bad-input', error.issues.map(({ message }) => message).join(' '))
      const hash = await hashPassword(password)
      write(() => {
        register.setPassword(account.id, hash)
        authority.signIn(null)
        authority.inNameOf(account.id, () => record('reset-password', account))
      })
    },

    calls: {
      /** The first account is a manager's, and is signed in at once. */
      add: job({
        input: z.object({ username, password: staffPassword, role: staffRole }),
        access: manager,
        async run({ username, password, role }) {
          const hash = await hashPassword(password)
          return write(() => {
            // Another call may have made the first manager while the password was being hashed.
            const isFirst = !register.has('manager')
            if (!isFirst) authority.requireRole('manager')
            const account = register.add(role, username, hash)
            keepAManager()
            authority.inNameOf(authority.managerId() ?? account.id, () => record('add-account', account))
            if (isFirst) authority.signIn(account)
            return account
          })
        },
      }),

      /** With no password given, the old one stays. */
      edit: job({
        input: onAccount.extend({ role: staffRole, password: staffPassword.optional() }),
        access: manager,
        async run({ accountId, role, password }) {
          const hash = password && (await hashPassword(password))
          write(() => {
            const account = member(accountId)
            register.setRole(accountId, role)
            keepAManager()
            if (role !== account.role) record('change-role', { ...account, role })
            if (!hash) return
            register.setPassword(accountId, hash)
            record('set-password', account)
          })
        },
      }),

      remove: command({
        input: onAccount,
        access: manager,
        run({ accountId }) {
          const account = member(accountId)
          register.remove(account)
          keepAManager()
          record('remove-account', account)
          if (authority.signedInId() === accountId) authority.signIn(null)
        },
      }),

      changeOwnPassword: job({
        input: credentials.extend({ newPassword: staffPassword }),
        access: anyoneAtDesk,
        async run({ newPassword, ...given }) {
          const { id } = await register.verify('staff', given)
          const hash = await hashPassword(newPassword)
          write(() => {
            record('change-own-password', member(id))
            register.setPassword(id, hash)
          })
        },
      }),
    },
  }
}
