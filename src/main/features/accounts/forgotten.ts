import { randomInt } from 'node:crypto'
import { readdirSync, rmdirSync, statSync, unlinkSync } from 'node:fs'
import { join, parse } from 'node:path'
import { z } from 'zod'
import { anyoneAtDesk, job, query, refuse, type Services } from '../../ipc'
import { staffPassword, username } from './inputs'
import { kinds } from './kinds'
import type { Register } from './register'
import type { createStaff } from './staff'

/**
 * The way back from a manager's forgotten password, without a terminal. As with the command line, the proof is having
 * the PC's own account: here, being able to make a folder with a given name among the desk's files.
 */
export function createForgotten(
  { dataDir }: Services,
  register: Register,
  staff: ReturnType<typeof createStaff>,
) {
  const newName = (): string => `reset-${randomInt(100_000, 1_000_000)}`
  let proofName = newName()

  function takeProof(): void {
    // A file does as well as a folder, and Windows hides the .txt of a new one.
    const found = readdirSync(dataDir).find((name) => parse(name).name.toLowerCase() === proofName)
    if (!found) refuse('no-proof', `There is no folder called ${proofName} in ${dataDir} yet.`)
    proofName = newName()
    const path = join(dataDir, found)
    try {
      if (statSync(path).isDirectory()) rmdirSync(path)
      else unlinkSync(path)
    } catch {
      // It has been used, and proves nothing any more.
    }
  }

  return {
    forgotten: query({ input: z.void(), access: anyoneAtDesk, run: () => ({ dataDir, proofName }) }),

    resetForgotten: job({
      input: z.object({ username, password: staffPassword }),
      access: anyoneAtDesk,
      async run(given) {
        const account = register.named('staff', given.username)
        if (account?.role !== 'manager')
          refuse('not-a-manager', `There is no manager called ${given.username}.`)
        takeProof()
        await staff.resetPassword(account, given.password, kinds.resetForgotten)
      },
    }),
  }
}
