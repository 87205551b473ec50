// The floor, the lounge and the staff.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { today } from './centre'
import { bowlGame, closeDay, partyOf, snacks } from './trade'

const everyLane = Array.from({ length: 60 }, (_, index) => index + 1)

function connectDevice(desk) {
  const device = {
    kind: 'console',
    send(notice) {
      JSON.stringify(notice)
      if (notice.name === 'device.paired') device.token = notice.payload
    },
  }
  desk.connections.add(device)
  return device
}

/** Gives the function that connects it, and that connects it again after a restart. */
export async function pairTv(desk, shows) {
  await desk.call('consoles.turnOn', { address: '127.0.0.1', port: 8300 })
  const tv = connectDevice(desk)
  await desk.call('consoles.pair', {
    code: await desk.call('device.askToPair', undefined, tv),
    kind: 'tv',
    ...shows,
  })
  return () => desk.call('device.join', { token: tv.token, phoneId: 'tv' }, tv)
}

/** The first calls of the day, and parties on the lanes that no league uses. */
export async function openingUp(desk) {
  for (const name of [
    ...['settings.get', 'accounts.get', 'floor.get', 'billing.rates', 'backups.status', 'backups.fault'],
    ...[
      'clock.doubt',
      'clock.trust',
      'overhead.get',
      'overhead.resume',
      'printing.printers',
      'lanes.untypedSheets',
    ],
  ])
    await desk.call(name)
  await desk.call('floor.select', { lane: 57 })
  await desk.call('floor.suggest', { laneCount: 2, headCount: 9 })
  for (const lane of [57, 58, 59, 60])
    await desk.call('floor.open', { lanes: [lane], bowlers: partyOf(lane) })
  await bowlGame(desk, 57)
  for (let party = 0; party < 20; party++)
    await desk.call('floor.addWaiting', { name: `Party ${party}`, headCount: 5 })
  await desk.call('floor.waiting')
  await desk.call('floor.lanes', everyLane)
  const slot = { day: today, startMinute: 14 * 60, minutes: 90 }
  await desk.call('floor.freeLanes', { ...slot, weeks: 52, headCount: 12 })
  const { id } = await desk.call('bookings.book', {
    ...slot,
    lanes: [1, 2, 3, 4],
    name: 'Seniors',
    weeks: 52,
  })
  await desk.call('bookings.change', { id, withLaterWeeks: true, slot: { ...slot, lanes: [5, 6, 7, 8] } })
  await desk.call('bookings.undo')
  await desk.call('bookings.get', { id })
  await desk.call('bookings.cancel', { id, withLaterWeeks: true })

  await desk.call('consoles.turnOn', { address: '127.0.0.1', port: 8300 })
  const [{ tile, sheet }] = await desk.call('floor.lanes', [58])
  const [{ link, squadId }] = await desk.call('consoles.codes', { visitId: tile.play.visitId })
  const phone = connectDevice(desk)
  await desk.call('device.join', { token: link.split('#')[1], phoneId: 'phone' }, phone)
  await desk.call('device.ball', { squadId, lane: 58, at: sheet.up, entry: { pins: 7 } }, phone)
  await desk.call('device.target', { squadId, at: sheet.up }, phone)
  await desk.call('device.sheet', { squadId }, phone)
  await desk.call('device.logo', undefined, phone)
  await desk.call('lanes.target', sheet.up)
  await desk.call('consoles.floor')
  await desk.call('consoles.setUp')
  await desk.call('till.billOn', { lane: 57 })
  await desk.call('till.quote', { items: snacks })
  await desk.call('billing.packages', {})
}

export async function lounge(desk) {
  const player = { username: 'Pat', password: 'noughts' }
  await desk.call('lounge.createPlayer', player, 'lounge')
  await desk.call('lounge.signIn', player, 'lounge')
  for (const name of ['lobby', 'bowlingPoster', 'highScores'])
    await desk.call(`lounge.${name}`, undefined, 'lounge')
  await desk.call('lounge.isOpen')
  await desk.call('lounge.players', { search: '' })
}

/** It leaves the desk without accounts again. */
export async function staff(desk) {
  const manager = { username: 'Max', password: 'pins and needles' }
  const { id: accountId } = await desk.call('accounts.add', { ...manager, role: 'manager' })
  await desk.call('accounts.edit', { accountId, role: 'manager', password: manager.password })
  await desk.call('accounts.changeOwnPassword', { ...manager, newPassword: manager.password })
  mkdirSync(join(desk.dataDir, (await desk.call('accounts.forgotten')).proofName))
  await desk.call('accounts.resetForgotten', manager)
  await desk.call('accounts.approve', manager)
  await desk.call('accounts.signIn', manager)
  await desk.call('accounts.activity')
  await desk.call('accounts.remove', { accountId })
}

/** The first write after three closed days seals one, and finds every stored answer too old to keep. */
export async function daysLater(desk) {
  for (let lane; (lane = desk.column('SELECT lane FROM stays WHERE toMs IS NULL')[0]);)
    await desk.call('lanes.close', { lane, confirmed: true })
  await closeDay(desk)
  desk.wait(3 * 24 * 60)
  await desk.call('till.sell', { items: snacks, tender: { method: 'cash' } })
  await desk.call('floor.open', { lanes: [60], bowlers: partyOf(9) })
}
