import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { _electron, expect, test } from '@playwright/test'
import WebSocket from 'ws'
import { freePort, launchGuestBrowser, linkFor, openDevice, startWithConsoles } from '../support/consoles'
import { createDesk } from '../support/desk'
import { inTurns, median, percentile, report } from './figures'
import { laneCount, workDir } from './history'

const phonesALane = 6
/** A busy lane throws about two balls a minute. */
const tapEveryMs = 60_000 / (laneCount * 2 * 10)
const [rounds, tapsARound] = [6, 100]
const reconnections = 10_000

const lanes = Array.from({ length: laneCount }, (_, index) => index + 1)

/** `onhear` is called as each message arrives, before it is read. */
async function dial(address: string, origin?: string) {
  const socket = new WebSocket(address, { origin })
  const device = { socket, last: undefined, onhear: undefined }
  socket.on('message', (data) => {
    device.last = data
    device.onhear?.()
  })
  await once(socket, 'open')
  return device
}

async function ask(device, name, input?, id?) {
  const answered = once(device.socket, 'message')
  device.socket.send(JSON.stringify({ n: 1, name, input, id }))
  const { answer } = JSON.parse((await answered)[0])
  if (!answer.ok) throw new Error(answer.message)
  return answer
}

/** The lane as the device last heard of it: in a notice, in an answer's notices, or on joining. */
function playOn({ last }) {
  const { payload, answer } = JSON.parse(last)
  return (payload ?? (answer.notices ? JSON.parse(answer.notices)[0].payload : answer.value)).lanes[0].play
}

/** Taps on one lane after another. Each is timed until the last of the lane's other devices has it. */
function tapper(devicesOn, messageFor) {
  let count = 0
  return async (taps: number) => {
    const times = []
    while (times.length < taps) {
      const due = sleep(tapEveryMs)
      const lane = 1 + (count++ % (laneCount - 2))
      const [sender, ...others] = devicesOn[lane]
      const message = JSON.stringify({ n: 1, id: `tap ${count}`, ...messageFor(sender, lane) })
      const hearing = (device) => new Promise((resolve) => (device.onhear = () => resolve(performance.now())))
      const [answered, heard] = [hearing(sender), Promise.all(others.map(hearing))]
      const start = performance.now()
      sender.socket.send(message)
      times.push(Math.max(...(await heard)) - start)
      await Promise.all([answered, due])
    }
    return times
  }
}

/** Six phones on each lane, and a TV on each pair. */
async function fillHouse(phoneOn, tvOn) {
  const devicesOn = {}
  for (const lane of lanes) {
    devicesOn[lane] = []
    for (let phone = 0; phone < phonesALane; phone++) devicesOn[lane].push(await phoneOn(lane, phone))
    devicesOn[lane].push(lane % 2 === 1 ? await tvOn([lane, lane + 1]) : devicesOn[lane - 1].at(-1))
  }
  return devicesOn
}

test('lane consoles', async () => {
  const folder = join(workDir, 'consoles')
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  const desk = createDesk('electron', folder)
  const { host, origin } = new URL(await startWithConsoles(desk))
  await desk.call('settings.save', { laneCount })
  const bowlers = Array.from({ length: phonesALane }, (_, place) => ({ name: `Guest ${place + 1}` }))
  for (const lane of lanes) await desk.call('floor.open', { lanes: [lane], bowlers })
  const links = {}
  for (const lane of lanes) links[lane] = await linkFor(desk, lane)

  const guests = await launchGuestBrowser()
  const page = await openDevice(guests, desk, links[1])
  await page.getByRole('group', { name: 'Keypad' }).waitFor()
  const bytes = await page.evaluate(async () => {
    await document.fonts.ready
    return performance.getEntries().reduce((sum, { transferSize = 0 }) => sum + transferSize, 0)
  })
  report('The console’s page on the wire', bytes / 1000, 150, 1, 'kB')
  await guests.close()

  /** The desk keys the last lane but one, and takes each ball back. */
  const deskBalls = (count: number) =>
    desk.page.evaluate(
      async ({ count, lane }) => {
        const times = []
        while (times.length < count) {
          const start = performance.now()
          const answer = await window.desk.call(
            'lanes.ball',
            { lane, entry: { pins: 7 } },
            { id: `${Math.random()}` },
          )
          times.push(performance.now() - start)
          if (!answer.ok) throw new Error(answer.message)
          await window.desk.call('lanes.undo', { lane })
          await new Promise((resolve) => setTimeout(resolve, 37))
        }
        return times
      },
      { count, lane: laneCount - 1 },
    )

  const joined = async (token, phoneId, device?) => {
    device ??= await dial(`ws://${host}/socket`, origin)
    await ask(device, 'device.join', { token, phoneId })
    return device
  }
  const phoneOn = (lane, phone) => joined(links[lane].split('#')[1], `phone-${phone}`)
  async function tvOn(shown) {
    const tv = await dial(`ws://${host}/socket`, origin)
    const { value: code } = await ask(tv, 'device.askToPair')
    const paired = once(tv.socket, 'message')
    await desk.call('consoles.pair', { code, kind: 'tv', lanes: shown })
    return joined(JSON.parse((await paired)[0]).payload, 'tv', tv)
  }

  await deskBalls(100)
  const idle = await deskBalls(200)
  const house = await fillHouse(phoneOn, tvOn)
  const tap = tapper(house, (phone, lane) => {
    const { sheet, sides } = playOn(phone)
    const { lineId, frame, position } = sheet.up
    return {
      name: 'device.ball',
      input: { squadId: sides[0].squadId, lane, at: { lineId, frame, position }, entry: { pins: 3 } },
    }
  })

  const port = await freePort()
  const relay = await _electron.launch({
    args: [join(__dirname, 'bare/relay.cjs')],
    env: { ...process.env, LANEDESK_DATA: join(workDir, 'relay'), RELAY_PORT: String(port) },
  })
  const onRelay = (path) => dial(`ws://127.0.0.1:${port}/${path}`)
  await expect(async () => (await onRelay('ready')).socket.close()).toPass({ timeout: 30_000 })
  const bareHouse = await fillHouse(onRelay, (shown) => onRelay(shown.join('-')))
  const bareTap = tapper(bareHouse, (_, lane) => ({ lane, pins: 3 }))

  await inTurns(
    1,
    () => tap(tapsARound),
    () => bareTap(tapsARound),
  )
  const [taps, bareTaps] = await inTurns(
    rounds,
    () => tap(tapsARound),
    () => bareTap(tapsARound),
  )
  report(
    'A tap to the lane’s other devices, 95th percentile',
    percentile(taps, 0.95),
    percentile(bareTaps, 0.95),
    3,
  )
  await relay.close()

  const amidTaps = async () => median((await Promise.all([deskBalls(200), tap(180)]))[0])
  report('The desk’s ball amid those taps, median', await amidTaps(), median(idle), 1.5)
  const flood = spawn(process.execPath, [join(__dirname, 'flood.cjs'), links[laneCount], '30'])
  report('The same while one client floods', await amidTaps(), median(idle), 1.5)
  flood.kill()
  for (const { socket } of Object.values(house).flat()) socket.terminate()

  // The flood has used up the allowance of this address, which every client here shares.
  await desk.restart()
  await expect.poll(async () => (await desk.call('consoles.setUp')).server.is).toBe('on')
  async function memoryAfter(count: number) {
    for (let turn = 0; turn < count; turn++) {
      const { socket } = await phoneOn(1 + (turn % laneCount), 0)
      socket.close()
      await once(socket, 'close')
    }
    return desk.app.evaluate(() => process.memoryUsage().rss / 1e6)
  }
  const early = await memoryAfter(1000)
  report(
    'Main’s memory after 10,000 reconnections against 1,000',
    await memoryAfter(reconnections - 1000),
    early,
    1.2,
    'MB',
  )
  await desk.quit()
})
