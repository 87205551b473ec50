import { setTimeout as sleep } from 'node:timers/promises'
import WebSocket from 'ws'
import { seededRandom } from '../src/main/scoring'
import { createLink } from '../src/renderer/pages/console/link/link'
import { setUp } from './attendant'
import { expect, test } from './support'
import { linkFor, startWithConsoles } from './support/consoles'

test.use({ autoStart: false })
test.setTimeout(240_000)

const rounds = 60
const killedInRounds = [20, 41]

/** The page's own link, over a network that drops answers, repeats messages and cuts connections. */
function phoneAt(link: string, random: () => number, mishaps) {
  const { host, origin, hash } = new URL(link)
  const storage = new Map()
  const phone = { state: undefined, answers: [], isCalm: false }
  const befalls = (mishap, odds) => !phone.isCalm && random() < odds && ++mishaps[mishap]

  function dial({ opened, heard, closed }) {
    const socket = new WebSocket(`ws://${host}/socket`, { origin })
    socket
      .on('open', opened)
      .on('close', closed)
      .on('error', () => undefined)
    socket.on('message', (data) => {
      if (!String(data).includes('"notices"') || !befalls('dropped', 0.12)) heard(String(data))
      // What follows a lost message is lost with it, as over TCP, and the phone is not told.
      else socket.removeAllListeners('message')
    })
    return {
      send(text) {
        const isTap = text.includes('device.ball')
        if (isTap && befalls('cut', 0.06)) return socket.terminate()
        socket.send(text)
        if (isTap && befalls('repeated', 0.3)) socket.send(text)
        if (isTap && befalls('cut', 0.06)) socket.terminate()
      },
      close: () => socket.terminate(),
    }
  }

  const load = () =>
    createLink({
      dial,
      token: hash.slice(1),
      patienceMs: 500,
      kept: { get: (key) => storage.get(key) ?? null, set: (key, value) => storage.set(key, value) },
      onchange: (state) => (phone.state = state),
      onanswer: (tap, answer) => phone.answers.push({ ...tap.input, isSaved: answer.ok, code: answer.code }),
    })
  let page = load()

  return Object.assign(phone, {
    sheet: () => phone.state.view?.lanes[0].play.sheet,
    isSettled: () => phone.state.isOnline && !phone.state.tap,
    close: () => page.close(),
    tap(pins) {
      const { up, squads } = phone.sheet()
      void page.tap('device.ball', { squadId: squads[0].id, lane: 1, at: up, entry: { pins } }, '')
      if (!befalls('reloaded', 0.1)) return
      page.close()
      page = load()
    },
  })
}

test('three phones and the desk on one lane: each saved ball is there once, in its own box', async ({
  desk,
}) => {
  await startWithConsoles(desk)
  await setUp(desk)
  await desk.call('floor.open', { lanes: [1], bowlers: Array.from({ length: 12 }, () => ({ name: '' })) })
  const link = await linkFor(desk, 1)
  const random = seededRandom(14)
  const mishaps = { dropped: 0, repeated: 0, cut: 0, reloaded: 0 }
  const phones = [1, 2, 3].map((seed) => phoneAt(link, seededRandom(seed), mishaps))
  const sheetAtDesk = async () => (await desk.call('floor.lanes', [1]))[0].sheet
  const settled = () =>
    expect
      .poll(() => phones.every(({ isSettled }) => isSettled()), { timeout: 60_000, intervals: [20] })
      .toBe(true)
  const keyedAtDesk = []
  const tapsSoFar = () => [...phones.flatMap(({ answers }) => answers), ...keyedAtDesk]
  // On a slow PC the phones sit out more rounds, so it takes more of them.
  const hasSeenEnough = () =>
    tapsSoFar().filter(({ isSaved }) => isSaved).length > 15 &&
    tapsSoFar().some(({ code }) => code === 'changed') &&
    Object.values(mishaps).every(Boolean)

  try {
    await settled()
    for (let round = 0; round < rounds || (round < 3 * rounds && !hasSeenEnough()); round++) {
      const { up } = await sheetAtDesk()
      // Each has a count of its own, so the sheet shows whose ball stands. No two of them clear a rack.
      for (const [index, phone] of phones.entries())
        if (phone.isSettled() && random() < 0.7) phone.tap(index + 1)
      if (killedInRounds.includes(round)) {
        await desk.kill()
        await desk.start()
        await settled()
      } else if (random() < 0.3) {
        const input = { lane: 1, entry: { pins: 4 }, expected: up }
        const { ok } = await desk.page.evaluate((input) => window.desk.call('lanes.ball', input), input)
        keyedAtDesk.push({ ...input, at: up, isSaved: ok })
      }
      await sleep(120)
    }
    for (const phone of phones) phone.isCalm = true
    await settled()

    const sheet = await sheetAtDesk()
    const taps = tapsSoFar()
    const saved = taps
      .filter(({ isSaved }) => isSaved)
      .map(({ at, entry }) => `${at.lineId} ${at.frame} ${at.position}: ${entry.pins}`)
    const onSheet = sheet.squads[0].lines.flatMap(({ id, frames }) =>
      frames.flatMap(({ boxes }, frame) =>
        boxes.flatMap((box) => (box?.mark ? `${id} ${frame} ${box.position}: ${box.mark}` : [])),
      ),
    )
    expect(saved.sort()).toEqual(onSheet.sort())
    await expect.poll(() => phones.map((phone) => phone.sheet())).toEqual([sheet, sheet, sheet])

    expect(saved.length).toBeGreaterThan(15)
    expect(new Set(taps.map(({ code }) => code))).toEqual(new Set([undefined, 'changed']))
    expect(Math.min(...Object.values(mishaps))).toBeGreaterThan(0)
  } finally {
    for (const phone of phones) phone.close()
  }
})
