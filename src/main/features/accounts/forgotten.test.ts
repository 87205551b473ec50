import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { testDesk } from '../../desk.testing'

test('a manager’s forgotten password is reset once for each folder made among the desk’s files, and recorded', async () => {
  const desk = testDesk()
  await desk.call('accounts.add', { username: 'Morgan', password: 'forgotten one', role: 'manager' })
  await desk.call('accounts.add', { username: 'Alex', password: 'long enough', role: 'attendant' })
  await desk.call('accounts.signOut')
  const reset = async (username = 'Morgan') =>
    (await desk.answer('accounts.resetForgotten', { username, password: 'remembered' })).code
  const proof = join(desk.dataDir, (await desk.call('accounts.forgotten')).proofName)
  expect(await reset()).toBe('no-proof')
  mkdirSync(proof)
  expect([await reset('Alex'), await reset(), existsSync(proof)]).toEqual(['not-a-manager', undefined, false])
  mkdirSync(proof)
  expect(await reset()).toBe('no-proof')
  await desk.call('accounts.signIn', { username: 'Morgan', password: 'remembered' })
  expect((await desk.call('accounts.activity'))[0]).toMatchObject({
    what: 'Reset Morgan’s forgotten password',
    by: 'Someone at this PC',
  })
})
