import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PassThrough } from 'node:stream'
import { expect, onTestFinished, test } from 'vitest'
import { openDesk } from '../../desk'
import { runCommandLine } from '../program'

async function centre() {
  const dataDir = mkdtempSync(join(tmpdir(), 'lanedesk-'))
  onTestFinished(() => rmSync(dataDir, { recursive: true }))

  async function atDesk(name, input?) {
    const desk = openDesk({ dataDir, shell: {}, clock: Date })
    return desk.call({ kind: 'desk', send() {} }, name, input).finally(desk.close)
  }

  async function reset(username, typed, isTTY = false) {
    const [stdin, stdout, stderr] = [new PassThrough().end(typed), new PassThrough(), new PassThrough()]
    const terminal = { stdin: Object.assign(stdin, { isTTY }), stdout, stderr }
    const status = await runCommandLine(['--data', dataDir, 'reset-password', username], terminal)
    return { status, said: `${stderr.read() ?? ''}${stdout.read() ?? ''}` }
  }

  await atDesk('accounts.add', { username: 'Mo', password: 'forgotten', role: 'manager' })
  return { atDesk, reset }
}

test('a reset replaces the password without showing it, and is recorded', async () => {
  const { atDesk, reset } = await centre()
  expect(await reset('mo', 'remembered\rremembered\r', true)).toEqual({
    status: 0,
    said: 'New password for Mo: \nThe same again: \nMo’s password is reset.\n',
  })
  expect(await atDesk('accounts.signIn', { username: 'Mo', password: 'forgotten' })).toMatchObject({
    ok: false,
  })
  expect(await atDesk('accounts.signIn', { username: 'Mo', password: 'remembered' })).toMatchObject({
    ok: true,
  })
  const { value: activity } = await atDesk('accounts.activity')
  expect(activity[0]).toMatchObject({ what: 'Reset Mo’s password', by: 'The command line' })
})

test('a reset that goes wrong says why and changes nothing', async () => {
  const { atDesk, reset } = await centre()
  for (const [username, typed, isTTY, message] of [
    ['Flo', 'remembered\n', false, 'There is no manager called Flo. The managers are: Mo.'],
    ['Mo', 'short\n', false, 'A password needs at least 8 characters.'],
    ['Mo', '', false, 'No password was given'],
    ['Mo', 'remembered\rmistyped\r', true, 'The two passwords are not the same'],
  ]) {
    expect(await reset(username, typed, isTTY)).toEqual({ status: 2, said: expect.stringContaining(message) })
  }
  expect(await atDesk('accounts.signIn', { username: 'Mo', password: 'forgotten' })).toMatchObject({
    ok: true,
  })
})
