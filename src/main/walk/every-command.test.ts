import { expect, onTestFinished, test, vi } from 'vitest'
import { declaredCalls } from '../calls.testing'
import { testDesk } from '../desk.testing'
import { refuse } from '../ipc'
import { commandsOf, createWalk, deskToWalk } from './walk.testing'

// What the pipeline promises, tried on the whole list of commands, so that a new one is covered by itself.

/** Walks until `tryOut` has had every command go through. It answers with whether this one did. */
async function forEveryCommand(desk, tryOut) {
  const walk = createWalk(desk, 1)
  const left = new Set(commandsOf(desk))
  const writes = () => walk.db.pragma('data_version', { simple: true })
  for (let step = 0; step < 6000 && left.size > 0; step++) {
    const [name, given] = await walk.next([...left])
    const send = (envelope?, input = given) => desk.answer(name, input, walk.windowFor(name), envelope)
    if (!left.has(name)) await send()
    else if (await tryOut({ name, given, send, writes, step })) left.delete(name)
  }
  expect([...left]).toEqual([])
}

test('a command whose id has been seen is answered as before, and changes nothing', async () => {
  await forEveryCommand(await deskToWalk(), async ({ name, send, writes, step }) => {
    const first = await send({ id: `id ${step}` })
    if (!first.ok) return false
    const before = writes()
    expect(await send({ id: `id ${step}` }), name).toEqual({ ...first, notices: '[]' })
    expect(writes(), name).toBe(before)
    return true
  })
})

test('a confirmation fails once its effect has changed', async () => {
  const desk = await deskToWalk()
  let effect = null
  desk
    .policies()
    .push({ check: ({ questions }) => effect && questions.push({ code: 'test', message: effect }) })
  await forEveryCommand(desk, async ({ name, given, send, writes }) => {
    const input = given?.confirmed === undefined ? given : { ...given, confirmed: false }
    const before = writes()
    effect = 'This costs 5.'
    const { question } = await send({}, input)
    effect = question && 'This costs 6.'
    const again = question && (await send({ confirms: question.digest }, input))
    expect(writes(), name).toBe(before)
    if (again) expect(again.message, name).toContain('This costs 6.')
    const last = again && (await send({ confirms: again.question.digest }, input))
    effect = null
    if (last) expect(last.ok, name).toBe(true)
    return Boolean(last)
  })
})

test('a failure after the commit is never reported as a refusal', async () => {
  const desk = await deskToWalk()
  const fail = () => {
    throw new Error('After the commit')
  }
  const logged = vi.spyOn(desk.shell, 'logError').mockImplementation(() => undefined)
  onTestFinished(() => void vi.restoreAllMocks())
  desk.connections.add({ kind: 'desk', send: fail })
  vi.spyOn(desk.features().floor.events.changed, 'prepare').mockImplementation(fail)
  desk.policies().push({ check: () => desk.services().afterCommit(fail) })
  await forEveryCommand(desk, async ({ name, send, writes, step }) => {
    const before = writes()
    logged.mockClear()
    const { ok } = await send({ id: `id ${step}` })
    expect([writes() !== before, logged.mock.calls.length > 0], name).toEqual([ok, ok])
    return ok
  })
})

test('a later write that fails leaves a success, which says what is missing', async () => {
  const desk = await deskToWalk()
  let isDue = false
  desk.policies().push({
    check() {
      if (isDue) desk.services().thenWrite(() => refuse('late', 'The lane is taken.'))
      isDue = false
    },
  })
  await forEveryCommand(desk, async ({ name, given, send, writes, step }) => {
    const [before, input] = [
      writes(),
      given?.confirmed === undefined ? given : { ...given, confirmed: false },
    ]
    const sendOnce = (confirms?) => ((isDue = true), send({ id: `id ${step}`, confirms }, input))
    const first = await sendOnce()
    const { ok, shortfall } = first.question ? await sendOnce(first.question.digest) : first
    isDue = false
    expect(writes() !== before, name).toBe(ok)
    if (ok) expect(shortfall, name).toBe('Only part of that was saved. The lane is taken.')
    return ok
  })
})

test('an approval fits only its own request, on its own connection', async () => {
  const desk = testDesk()
  const mo = { username: 'Mo', password: 'pins and needles' }
  await desk.call('accounts.add', { ...mo, role: 'manager' })
  await desk.call('accounts.signOut')
  const guarded = declaredCalls(desk).filter(({ access }) => access.role === 'manager')
  const other = { kind: 'desk', send() {} }
  expect(guarded.length).toBeGreaterThan(10)
  for (const [index, { name }] of guarded.entries()) {
    // No call takes these, so one that gets past the manager is stopped by its schema.
    const codeOf = async (call, input, from?) => (await desk.answer(call, [[input]], from)).code
    expect(await codeOf(name, 'this'), name).toBe('needs-manager')
    await desk.call('accounts.approve', mo)
    const misfits = [
      await codeOf(name, 'that'),
      await codeOf(guarded.at(index - 1).name, 'this'),
      await codeOf(name, 'this', other),
    ]
    expect(misfits, name).toEqual(Array(3).fill('needs-manager'))
    expect(await codeOf(name, 'this'), name).toBe('bad-input')
  }
})
