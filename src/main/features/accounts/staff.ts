import { z } from 'zod'
import { anyoneAtDesk, command, job, manager, refuse, systemCaller, type Services } from '../../ipc'
import type { ActionKind } from '../../store'
import type { Authority } from './authority'
import { credentials, staffPassword, staffRole, username } from './inputs'
import { kinds } from './kinds'
import { hashPassword } from './password'
import type { Account, Register } from './register'

const onAccount = z.object({ accountId: z.int() })

/** Adding, changing and removing staff accounts. */
export function createStaff({ journal, write }: Services, register: Register, authority: Authority) {
  /** `isOwnWord` is for what is done in a manager's name before they can have signed in. */
  function record(kind: ActionKind, { id, role }: Account, isOwnWord = false): void {
    journal.record(kind, (action) =>
      action.describe({ detail: { accountId: id, role }, ...(isOwnWord && { managerId: id }) }),
    )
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
    async resetPassword(account: Account, password: string, kind = kinds.resetPassword): Promise<void> {
      const { error } = staffPassword.safeParse(password)
      if (error) refuse('bad-input', error.issues.map(({ message }) => message).join(' '))
      const hash = await hashPassword(password)
      write(systemCaller, () => {
        register.setPassword(account.id, hash)
        authority.signIn(systemCaller, null)
        record(kind, account, true)
      })
    },

    calls: {
      /** The first account is a manager's, and is signed in at once. */
      add: job({
        input: z.object({ username, password: staffPassword, role: staffRole }),
        access: manager,
        async run({ username, password, role }, caller) {
          const hash = await hashPassword(password)
          return write(caller, () => {
            // Another call may have made the first manager while the password was being hashed.
            const isFirst = !register.has('manager')
            if (!isFirst) caller.requireRole('manager')
            const account = register.add(role, username, hash)
            keepAManager()
            record(kinds.add, account, isFirst)
            if (isFirst) authority.signIn(caller, account)
            return account
          })
        },
      }),

      /** With no password given, the old one stays. */
      edit: job({
        input: onAccount.extend({ role: staffRole, password: staffPassword.optional() }),
        access: manager,
        async run({ accountId, role, password }, caller) {
          const hash = password && (await hashPassword(password))
          write(caller, () => {
            const account = member(accountId)
            register.setRole(accountId, role)
            keepAManager()
            if (role !== account.role) record(kinds.changeRole, { ...account, role })
            if (!hash) return
            register.setPassword(accountId, hash)
            record(kinds.setPassword, account)
          })
        },
      }),

      remove: command({
        input: onAccount,
        access: manager,
        run({ accountId }, caller) {
          const account = member(accountId)
          record(kinds.remove, account)
          if (caller.accountId === accountId) authority.signIn(caller, null)
          register.remove(account)
          keepAManager()
        },
      }),

      changeOwnPassword: job({
        input: credentials.extend({ newPassword: staffPassword }),
        access: anyoneAtDesk,
        async run({ newPassword, ...given }, caller) {
          const { id } = await register.verify('staff', given)
          const hash = await hashPassword(newPassword)
          write(caller, () => {
            record(kinds.changeOwnPassword, member(id))
            register.setPassword(id, hash)
          })
        },
      }),
    },
  }
}
