import type { Access, Services } from '../../ipc'

export function createAccounts(_services: Services) {
  return {
    requireRole: (_role: Access['role']): void => undefined,
    signedInId: (): number | null => null,
    calls: {},
  }
}

export type Accounts = ReturnType<typeof createAccounts>
