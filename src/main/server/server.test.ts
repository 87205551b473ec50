import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import WebSocket from 'ws'
import { scratchFolder, testSession } from '../session/session.testing'
import { createAllowances, limits } from './limits'

const address = '127.0.0.1'

async function takenPort() {
  const server = createServer().listen(0, address)
  await once(server, 'listening')
  return { port: server.address().port, free: () => new Promise((resolve) => server.close(resolve)) }
}

const listeningCount = () =>
  process.getActiveResourcesInfo().filter((kind) => kind === 'TCPServerWrap').length

function sessionWithPage() {
  const pageFolder = scratchFolder()
  mkdirSync(join(pageFolder, 'assets'))
  writeFileSync(join(pageFolder, 'console.html'), '<script src="./assets/console.js"></script>')
  for (const name of ['assets/console.js', 'assets/desk.js', 'index.html'])
    writeFileSync(join(pageFolder, name), '')
  const app = testSession(undefined, { pageFolder })
  const server = async () => (await app.call('consoles.setUp')).server
  return { app, server, isOn: () => expect.poll(server).toMatchObject({ is: 'on' }) }
}

async function serving() {
  const { app, isOn } = sessionWithPage()
  const { port, free } = await takenPort()
  await free()
  await app.call('consoles.turnOn', { address, port })
  await isOn()

  async function dial(options = {}) {
    const socket = new WebSocket(`ws://${address}:${port}/socket`, {
      origin: `http://${address}:${port}`,
      ...options,
    })
    onTestFinished(() => socket.terminate())
    await once(socket, 'open')
    socket.on('error', () => undefined)
    let count = 0
    const closed = new Promise((resolve) => socket.once('close', resolve))
    const call = (name, input) =>
      new Promise((resolve) => {
        const n = ++count
        socket.on('message', function heard(data) {
          if (JSON.parse(data).n === n) resolve(socket.off('message', heard) && JSON.parse(data).answer)
        })
        socket.send(JSON.stringify({ n, name, input }))
      })
    return { socket, closed, call, join: (token) => call('device.join', { token, phoneId: 'a' }) }
  }

  async function phoneOn(lane) {
    const [{ link }] = await app.call('consoles.codes', { visitId: await app.open(lane) })
    const [token, phone] = [link.split('#')[1], await dial()]
    const { sheet, sides } = (await phone.join(token)).value.lanes[0].play
    return { ...phone, token, ball: { squadId: sides[0].squadId, lane, at: sheet.up, entry: { pins: 7 } } }
  }

  const status = (path, headers = {}) =>
    new Promise((resolve) =>
      get({ host: address, port, path, headers }, (response) => resolve(response.resume().statusCode)),
    )
  return { app, port, isOn, dial, phoneOn, status }
}

test('a port is open only while consoles are on, and never in the demo', async () => {
  testSession()
  expect(listeningCount()).toBe(0)
  const { app, port, isOn } = await serving()
  expect(listeningCount()).toBe(1)
  await app.call('demo.open')
  await expect.poll(listeningCount).toBe(0)
  expect((await app.answer('consoles.turnOn', { address, port })).code).toBe('demo')
  await app.call('demo.leave')
  await isOn()
  await app.call('consoles.turnOff')
  await expect(once(connect(port, address), 'connect')).rejects.toThrow('ECONNREFUSED')
})

test('a port that is taken is named, and tried again', async () => {
  const { app, server, isOn } = sessionWithPage()
  const { port, free } = await takenPort()
  await app.call('consoles.turnOn', { address, port })
  await expect.poll(server).toEqual({ is: 'failed', why: expect.stringContaining(`using port ${port}`) })
  await free()
  await isOn()
})

test.each([
  ['8300', 'It takes ADDRESS:PORT'],
  ['desk:8300', 'An address is four numbers'],
  ['127.0.0.1:70000', 'A port is a number from 1 to 65535'],
])('LANEDESK_CONSOLES=%s opens nothing, and says why', async (text, why) => {
  vi.stubEnv('LANEDESK_CONSOLES', text)
  onTestFinished(() => void vi.unstubAllEnvs())
  expect(await sessionWithPage().server()).toEqual({ is: 'failed', why: expect.stringContaining(why) })
  await expect.poll(listeningCount).toBe(0)
})

test('only the console’s own files are served, under a house name, and only its own page gets a socket', async () => {
  const { port, status, dial } = await serving()
  const paths = ['/', '/assets/console.js', '/assets/desk.js', '/index.html', '/assets/../index.html']
  expect(await Promise.all(paths.map((path) => status(path)))).toEqual([200, 200, 404, 404, 404])
  const hosts = [`desk-pc:${port}`, `desk.local:${port}`, `example.com:${port}`, `${address}:1`]
  expect(await Promise.all(hosts.map((host) => status('/', { host })))).toEqual([200, 200, 421, 421])
  const elsewhere = `example.com:${port}`
  for (const options of [
    { origin: undefined },
    { origin: 'http://example.com' },
    { origin: `http://${elsewhere}`, headers: { host: elsewhere } },
  ])
    await expect(dial(options)).rejects.toThrow('403')
})

test('a malformed, oversized or too frequent message cuts off its sender, and changes nothing', async () => {
  const { app, dial, phoneOn } = await serving()
  const [{ token, ball }, other] = [await phoneOn(1), await phoneOn(2)]
  const good = JSON.stringify({ n: 99, name: 'device.ball', input: ball })
  for (const messages of [
    ['{'],
    ['null'],
    [Buffer.from(good)],
    [good + ' '.repeat(limits.messageBytes)],
    Array(limits.connection.burst * 5).fill('{"n":1}'),
  ]) {
    const phone = await dial()
    await phone.join(token)
    for (const message of [...messages, good]) phone.socket.send(message)
    await phone.closed
  }
  expect((await other.call('device.ball', { ...other.ball, entry: { pins: 'lots' } })).code).toBe('bad-input')
  await other.call('device.ball', other.ball)
  expect(await app.totals()).toEqual([0, 7, null])
  expect(app.host.logError).not.toHaveBeenCalled()
})

test('a new code and a restore each close open connections, and end their tokens', async () => {
  const { app, isOn, dial, phoneOn } = await serving()
  await app.call('settings.save', { centreName: 'Maple Lanes' })
  const [replaced, restored] = [await phoneOn(1), await phoneOn(2)]
  await app.call('consoles.newCode', { lane: 1 })
  await replaced.closed

  await app.call('backups.backUpNow')
  await app.restore('manual')
  await restored.closed
  await isOn()
  expect((await (await dial()).join(restored.token)).code).toBe('ended')
  const [{ link }] = await app.call('consoles.codes', { visitId: 2 })
  expect((await (await dial()).join(link.split('#')[1])).ok).toBe(true)
})

test('an allowance is spent, and comes back at its rate', () => {
  let nowMs = 0
  const allowances = createAllowances({ burst: 3, perSecond: 2 }, () => nowMs)
  const takeFour = (key) => [1, 2, 3, 4].filter(() => allowances.take(key)).length
  expect([takeFour('a'), takeFour('a'), takeFour('b')]).toEqual([3, 0, 3])
  nowMs = 1000
  expect(takeFour('a')).toBe(2)
})
