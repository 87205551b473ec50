import { describe, expect, test } from 'vitest'
import { declaredCalls } from '../../calls.testing'
import { testDesk } from '../../desk.testing'

const mo = { username: 'Mo', password: 'manager’s word' }
const ali = { username: 'Ali', password: 'attendant’s word' }
const rename = ['settings.save', { centreName: 'Maple Lanes' }] as const

/** Mo, the manager, is signed in. */
async function managedDesk() {
  const desk = testDesk()
  await desk.call('accounts.add', { ...mo, role: 'manager' })
  return { ...desk, codeOf: async (name, input?) => (await desk.answer(name, input)).code ?? 'ok' }
}

/** Ali, an attendant, is signed in. */
async function staffedDesk() {
  const desk = await managedDesk()
  await desk.call('accounts.add', { ...ali, role: 'attendant' })
  await desk.call('accounts.signIn', ali)
  return desk
}

describe('over every declared call', () => {
  /** No call takes this, so one that gets past the check of rights is stopped by its schema and never runs. */
  const nonsense = Symbol()

  async function expectCodes(desk, expected) {
    const calls = declaredCalls(desk).filter(({ access }) => access.from.includes('desk'))
    expect(new Set(calls.map(({ access }) => access.role))).toEqual(new Set(Object.keys(expected)))
    for (const { name, access } of calls) {
      expect((await desk.answer(name, nonsense)).code, name).toBe(expected[access.role])
    }
  }

  const allowed = 'bad-input'

  test('with no accounts, nothing asks for rights', async () => {
    await expectCodes(testDesk(), { anyone: allowed, attendant: allowed, manager: allowed })
  })

  test('with only a manager, only a manager’s calls ask', async () => {
    const desk = await managedDesk()
    await expectCodes(desk, { anyone: allowed, attendant: allowed, manager: allowed })
    await desk.call('accounts.signOut')
    await expectCodes(desk, { anyone: allowed, attendant: allowed, manager: 'needs-manager' })
  })

  test('every protected call is refused to an attendant, and to nobody', async () => {
    const desk = await staffedDesk()
    await expectCodes(desk, { anyone: allowed, attendant: allowed, manager: 'needs-manager' })
    await desk.call('accounts.signOut')
    await expectCodes(desk, { anyone: allowed, attendant: 'sign-in', manager: 'needs-manager' })
  })
})

test('balls are keyed in while nobody is signed in, and the journal names whoever is', async () => {
  const desk = await staffedDesk()
  await desk.call('floor.open', { lanes: [1] })
  await desk.call('lanes.ball', { lane: 1, entry: { pins: 7 } })
  await desk.call('accounts.signOut')
  await desk.call('lanes.ball', { lane: 1, entry: { pins: 2 } })
  expect(
    desk.rows(
      "SELECT username, managerId FROM journal LEFT JOIN accounts ON accounts.id = accountId WHERE kind = 'ball' ORDER BY journal.id",
    ),
  ).toEqual([
    { username: 'Ali', managerId: null },
    { username: null, managerId: null },
  ])
})

test('an approval covers the refused call once, and leaves the attendant signed in', async () => {
  const desk = await staffedDesk()
  expect(await desk.codeOf(...rename)).toBe('needs-manager')
  expect(await desk.codeOf('accounts.approve', ali)).toBe('not-a-manager')
  await desk.call('accounts.approve', mo)
  expect(await desk.codeOf('accounts.remove', { accountId: 2 })).toBe('needs-manager')
  expect(await desk.codeOf('settings.save', { laneCount: 8 })).toBe('needs-manager')
  expect(await desk.codeOf(...rename)).toBe('ok')
  expect(await desk.codeOf(...rename)).toBe('needs-manager')
  expect((await desk.call('accounts.get')).signedIn.username).toBe('Ali')

  await desk.call('accounts.approve', mo)
  desk.wait(1)
  expect(await desk.codeOf(...rename)).toBe('needs-manager')
})

test('an approved job is recorded as approved, and a call that overtakes it gains nothing', async () => {
  const desk = await staffedDesk()
  const add = ['accounts.add', { username: 'Bea', password: 'another word', role: 'attendant' }] as const
  await desk.answer(...add)
  await desk.call('accounts.approve', mo)
  const codes = await Promise.all([
    desk.codeOf(...add),
    desk.codeOf(...rename),
    desk.codeOf('floor.open', {}),
  ])
  expect(codes).toEqual(['ok', 'needs-manager', 'ok'])
  expect(await desk.call('accounts.activity')).toMatchObject([
    { what: 'Added Bea as attendant', by: 'Ali', approvedBy: 'Mo' },
    { what: 'Added Ali as attendant', by: 'Mo', approvedBy: null },
    { what: 'Added Mo as manager', by: 'Mo', approvedBy: null },
  ])
})

test('a manager’s rights lapse when unused and at a restart; the sign-in does not', async () => {
  const desk = await managedDesk()
  for (const [minutes, code] of [
    [9, 'ok'],
    [9, 'ok'],
    [10, 'needs-manager'],
  ]) {
    desk.wait(minutes)
    expect(await desk.codeOf(...rename)).toBe(code)
  }
  await desk.call('accounts.approve', { ...mo, staySignedIn: true })
  expect([await desk.codeOf(...rename), await desk.codeOf(...rename)]).toEqual(['ok', 'ok'])
  desk.restart()
  expect(await desk.codeOf(...rename)).toBe('needs-manager')
  expect((await desk.call('accounts.get')).signedIn.username).toBe('Mo')
})

test('wrong guesses are slowed, in a burst and across a restart', async () => {
  const desk = await managedDesk()
  const guess = () => desk.codeOf('accounts.signIn', { ...mo, password: 'guess' })
  expect(await Promise.all([guess(), guess(), guess(), guess()])).toEqual([
    ...Array(3).fill('wrong-password'),
    'slow-down',
  ])
  desk.clock.atMs += 5000
  expect(await guess()).toBe('wrong-password')
  desk.restart()
  expect((await desk.answer('accounts.approve', mo)).message).toBe(
    'Too many wrong passwords. Try again in 10 seconds.',
  )
  desk.clock.atMs += 10_000
  await desk.call('accounts.signIn', mo)
  expect(await guess()).toBe('wrong-password')
})

test('passwords are salted, and neither they nor their hashes reach the journal or a window', async () => {
  const desk = await managedDesk()
  const { id } = await desk.call('accounts.add', { ...ali, role: 'attendant' })
  await desk.call('accounts.edit', { accountId: id, role: 'manager', password: 'for now only' })
  await desk.call('accounts.changeOwnPassword', {
    ...ali,
    password: 'for now only',
    newPassword: mo.password,
  })
  const [first, second] = desk.rows('SELECT passwordHash FROM accounts').map((row) => row.passwordHash)
  expect([first, second]).toEqual(Array(2).fill(expect.stringMatching(/^scrypt:32768:8:3:/)))
  expect(first).not.toBe(second)
  await desk.call('accounts.signIn', { ...ali, password: mo.password })
  await desk.call('accounts.remove', { accountId: 1 })
  const seen = [
    desk.rows('SELECT * FROM journal'),
    desk.shell.send.mock.calls,
    await desk.call('accounts.get'),
  ]
  expect(JSON.stringify(seen)).not.toMatch(/scrypt|’s word|for now/)
})

test('attendants are never left without a manager, and the last account can go', async () => {
  const desk = testDesk()
  const codeOf = async (name, input?) => (await desk.answer(name, input)).code
  expect(await codeOf('accounts.add', { ...ali, role: 'attendant' })).toBe('needs-a-manager')
  const manager = await desk.call('accounts.add', { ...mo, role: 'manager' })
  const attendant = await desk.call('accounts.add', { ...ali, role: 'attendant' })
  expect(await codeOf('accounts.add', { ...ali, username: ' ALÍ ', role: 'manager' })).toBe('username-taken')
  expect(await codeOf('accounts.remove', { accountId: manager.id })).toBe('needs-a-manager')
  expect(await codeOf('accounts.edit', { accountId: manager.id, role: 'attendant' })).toBe('needs-a-manager')
  await desk.call('accounts.remove', { accountId: attendant.id })
  expect(await codeOf('accounts.signIn', ali)).toBe('no-such-account')
  await desk.call('accounts.remove', { accountId: manager.id })
  await desk.call(...rename)
  expect((await desk.call('accounts.activity'))[0]).toMatchObject({ what: 'Removed Mo', by: 'Mo' })
})
