// What reads, or rewrites, the ten years.
import { setTimeout as sleep } from 'node:timers/promises'
import { stopTasks } from '../../../src/main/store'
import { addDays } from '../../../src/shared/time'
import { nameOf } from '../names'
import { keenRegularIds, today } from './centre'

const [yesterday, year] = [addDays(today, -1), { from: addDays(today, -365), to: today }]
const [keen, other] = keenRegularIds

export async function lookingUp(desk) {
  for (const filter of [
    ...[
      {},
      { text: 'a' },
      { text: 'ari' },
      { text: 'zzz' },
      { text: '5000' },
      { minScore: 300 },
      { minParty: 13 },
    ],
    ...[
      { lane: 9, fromMinute: 180, toMinute: 190 },
      { deleted: true },
      { bowler: 'ma', minScore: 299, lane: 3 },
    ],
  ])
    for (const sort of ['newest', 'highest']) await desk.call('history.page', { filter, sort })
  await desk.call('history.totals', year)
  await desk.call('history.list', { filter: year, sort: 'newest' })
  const [visitId] = desk.column('SELECT max(visitId) FROM bills')
  const [lineId] = desk.column(`SELECT max(id) FROM lines WHERE regularId = ${keen}`)
  for (const name of ['history.sheet', 'lanes.visit', 'billing.bill']) await desk.call(name, { visitId })
  await desk.call('regulars.certificate', { lineId })
  await desk.call('regulars.details', { regularId: keen })
  await desk.call('regulars.list', { limit: 1000 })
  for (const text of ['m', 'ma', nameOf(5000)])
    for (const name of ['regulars.suggest', 'regulars.guestGames', 'bookings.search'])
      await desk.call(name, { text })
  for (const day of [today, yesterday]) await desk.call('bookings.day', { day })
  const [bookingId] = desk.column('SELECT max(id) FROM bookings WHERE visitId')
  for (const name of ['billing.deposits', 'billing.bookedPackage']) await desk.call(name, { bookingId })
  const [entryId] = desk.column(
    "SELECT id FROM ledgerEntries WHERE source = 'counter' ORDER BY id DESC LIMIT 1",
  )
  for (const name of ['till.receipt', 'till.refundQuote', 'till.recent']) await desk.call(name, { entryId })
  await desk.call('till.recent', {})
  await desk.call('ledger.giftCard', { number: yesterday })
  await desk.call('billing.unpaid')
}

export async function reports(desk) {
  for (const days of [{}, { from: yesterday }, year]) await desk.call('day.report', days)
  await desk.call('day.export', { ...year, of: 'books' })
  for (const lane of [15, null]) await desk.call('laneLog.report', { ...year, lane })
  for (const regularId of [keen, other, 3]) await desk.call('regulars.report', { regularId })
  await desk.call('regulars.honours', { period: 'month', format: 'tenpin' })
}

/** The keenest bowlers, and one of a league. */
export async function regulars(desk) {
  const [member] = desk.column('SELECT regularId FROM leagueMembers WHERE leagueId = 6')
  const lineIds = (await desk.call('regulars.guestGames', { text: nameOf(5000) })).flatMap(
    (each) => each.lineIds,
  )
  const duplicateId = await desk.call('regulars.create', { name: nameOf(5000), lineIds })
  await desk.call('regulars.merge', { keepId: duplicateId, duplicateId: other, confirmed: true })
  await desk.call('regulars.undoMerge', { regularId: duplicateId, confirmed: true })
  for (const regularId of [keen, member])
    await desk.call('regulars.rename', { regularId, name: `Ann Quill${regularId}`, confirmed: true })
}

export async function erasing(desk) {
  const { places } = await desk.call('regulars.places', { regularId: keen })
  const keys = places.flatMap(({ key, match, whyKept }) => (match === 'whole' && !whyKept ? key : []))
  await desk.call('regulars.erase', { regularId: keen, places: keys })
}

export async function files(desk) {
  const rows = Array.from(
    { length: 10_000 },
    (_, row) => `${nameOf(row % 700)},${addDays(today, -4000 - (row >> 6))},${row % 311}\n`,
  )
  const bytes = new TextEncoder().encode(`Name,Date,Score\n${rows.join('')}`)
  await desk.call('exchange.chooseFile')
  await desk.call('exchange.dropFile', { name: 'old.csv', bytes })
  for (const name of ['preview', 'saveRejected', 'import'])
    await desk.call(`exchange.${name}`, { format: 'tenpin' })
  await desk.call('exchange.closeFile')
  await desk.call('exchange.imports')
  await desk.call('exchange.importedGame', { lineId: desk.column('SELECT max(id) FROM lines')[0] })
  for (const name of ['undoImport', 'putBackImport']) await desk.call(`exchange.${name}`, { importId: 1 })
  await desk.call('exchange.export', { filter: { from: yesterday }, kind: 'csv' })
  await desk.call('exchange.cancel', { activity: 'export' })
}

/** A worker takes a minute over each backup of this history, so each is stopped after two seconds. */
export async function backups(desk) {
  const cutShort = (name, input?) => Promise.all([desk.answer(name, input), sleep(2000).then(stopTasks)])
  await desk.call('backups.choose')
  await cutShort('backups.inspect', (await desk.call('backups.list'))[0].path)
  for (const name of ['tryAgain', 'chooseSecondFolder', 'dropSecondFolder'])
    await desk.call(`backups.${name}`)
  for (const name of ['backUpNow', 'backUpAtClose']) await cutShort(`backups.${name}`)
}
