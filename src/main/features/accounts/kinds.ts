import { actionKind, type ActionKind } from '../../store'
import { staffName } from './register'

function kindOf(name: string, wording: (username: string, role: unknown) => string): ActionKind {
  return actionKind(name, {
    role: 'anyone',
    describe: ({ accountId = null, role }, store) => wording(staffName(store, accountId) ?? 'someone', role),
  })
}

// The gate has asked for the manager. Asking again afterwards would refuse the very change that makes or removes one.
export const kinds = {
  add: kindOf('add-account', (name, role) => `added ${name} as ${role}`),
  changeRole: kindOf('change-role', (name, role) => `changed ${name} to ${role}`),
  setPassword: kindOf('set-password', (name) => `set ${name}’s password`),
  resetPassword: kindOf('reset-password', (name) => `reset ${name}’s password`),
  resetForgotten: kindOf('reset-forgotten-password', (name) => `reset ${name}’s forgotten password`),
  changeOwnPassword: kindOf('change-own-password', (name) => `changed ${name}’s own password`),
  remove: kindOf('remove-account', (name) => `removed ${name}`),
  restore: actionKind('restore-backup', { role: 'manager', describe: () => 'restored a backup' }),
}
