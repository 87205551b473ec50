import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { declaredCalls } from './calls.testing'
import { testDesk } from './desk.testing'
import { restoreHistory } from './features/backups'
import { scratchFolder } from './session/session.testing'
import { createWalk } from './walk.testing'

// `testDesk` throws whatever the gate would have answered as a bug, so every call here also asserts that none is.

const lanes = [1, 2, 3, 4, 5, 6, 7, 8]

/** Each finds the rows that must never exist. */
const impossible = {
  'a party on a lane that the centre lacks': `SELECT lane FROM stays
    WHERE toMs IS NULL AND lane > (SELECT value ->> 'laneCount' FROM preferences WHERE key = 'centre')`,
  'a squad on two lanes': 'SELECT squadId FROM stays WHERE toMs IS NULL GROUP BY squadId HAVING count(*) > 1',
  'half a pair': `SELECT visitId FROM visits JOIN squads ON visitId = visits.id JOIN stays ON squadId = squads.id
    WHERE crossLanes AND toMs IS NULL GROUP BY visitId HAVING count(*) <> 2`,
  'a line in another visit’s game': `SELECT lines.id FROM lines JOIN games ON games.id = gameId
    JOIN squads ON squads.id = squadId WHERE squads.visitId <> lines.visitId`,
  'a game of a merged regular, or under an erased name': `SELECT lines.id FROM lines
    JOIN regulars ON regulars.id = regularId
    WHERE mergedIntoId IS NOT NULL OR (status = 'erased' AND lines.nameId <> regulars.nameId)`,
  'a booking that holds too few lanes or too many': `SELECT id FROM bookings
    WHERE (SELECT count(*) FROM holds WHERE bookingId = bookings.id)
      <> iif(status = 'booked' OR (status = 'arrived' AND kind = 'league'), json_array_length(lanes), 0)`,
  'a deposit on another party’s bill': `SELECT bills.id FROM bills JOIN bookings ON bookings.id = bookingId
    WHERE bookings.visitId IS NOT bills.visitId`,
  'a bowler on the card of another team’s match': `SELECT memberId FROM leagueEntries
    JOIN leagueMatches ON leagueMatches.id = matchId WHERE teamId IS NOT oddTeamId AND teamId IS NOT evenTeamId`,
}

async function readEveryView(desk, { db, column }, most) {
  const latest = (table) => column(`SELECT id FROM ${table} ORDER BY id DESC LIMIT ${most}`)
  for (const name of ['floor.get', 'floor.waiting', 'overhead.get', 'leagues.list', 'lanes.untypedSheets'])
    await desk.call(name)
  await desk.call('floor.lanes', lanes)
  await desk.call('bookings.day', {})
  await desk.call('lounge.lobby', undefined, 'lounge')
  for (const lane of lanes) await desk.call('leagues.onLane', { lane })
  for (const visitId of latest('visits')) await desk.call('history.sheet', { visitId })
  for (const id of latest('bookings')) await desk.call('bookings.get', { id })
  for (const matchId of latest('leagueMatches')) await desk.call('leagues.card', { matchId })
  for (const regularId of latest("regulars WHERE status = 'active'"))
    await desk.call('regulars.report', { regularId })
  for (const week of db.prepare(`SELECT leagueId, id AS weekId FROM leagueWeeks LIMIT ${most}`).all())
    await desk.call('leagues.week', week)
}

/** But for the journal, to which a restore adds itself. */
const everyRow = (db) =>
  db
    .prepare(
      "SELECT name FROM pragma_table_list WHERE schema = 'main' AND strict AND name <> 'journal' ORDER BY name",
    )
    .pluck()
    .all()
    .map((table) => [table, db.prepare(`SELECT * FROM ${table}`).all()])

test('the walk knows every command that works on the centre’s records', () => {
  const desk = testDesk()
  const { calls } = createWalk(desk, 1)
  const missing = declaredCalls(desk)
    .filter(({ kind, name }) => kind === 'command' && !calls.includes(name))
    .map(({ name }) => name)
  expect(missing.filter((name) => !/^(accounts\.|lounge\.|overhead\.(show|hide))/.test(name))).toEqual([])
})

test.each([1, 2, 3, 4])('random days at the desk leave its records whole (seed %i)', async (seed) => {
  const desk = testDesk()
  await desk.call('settings.save', { laneCount: lanes.length })
  await desk.call('billing.saveRates', { currency: 'USD', gameCents: 550, hourCents: 3600 })
  const bytes = new TextEncoder().encode('Name,Date,Score\nAnn,2026-03-01,150\nBob,2026-03-01,170\n')
  await desk.call('exchange.dropFile', { name: 'old.csv', bytes })
  await desk.call('exchange.import', { format: 'tenpin' })

  const walk = createWalk(desk, seed)
  const searches = Object.entries(impossible).map(([what, sql]) => [what, walk.db.prepare(sql)])
  const taken = []
  for (let step = 1; step <= 600; step++) {
    const [name, input] = await walk.next()
    const day = desk.features().settings.businessDay(desk.clock.now())
    if (step % 50 === 0) await readEveryView(desk, walk, 4)
    if (!(await desk.answer(name, input)).ok) continue
    if (name === 'billing.pay' || name === 'billing.deposit') taken.push({ day, cents: input.amountCents })
    if (name === 'billing.void') taken[input.paymentId - 1].cents = 0
    const found = searches.filter(([, search]) => search.get()).map(([what]) => what)
    expect(found, `after step ${step}, ${name}`).toEqual([])
  }

  for (const lane of lanes) await desk.answer('lanes.close', { lane, confirmed: true })
  expect(walk.column('SELECT lane FROM stays WHERE toMs IS NULL')).toEqual([])
  await readEveryView(desk, walk, 1000)
  expect(desk.features().backups.check().problems).toEqual([])

  expect(taken).not.toEqual([])
  for (const from of new Set(taken.map(({ day }) => day))) {
    const { totals } = await desk.call('day.report', { from })
    const cents = taken.reduce((sum, each) => sum + (each.day === from ? each.cents : 0), 0)
    expect([totals.takingsCents, totals.cashCents + totals.cardCents + totals.otherCents]).toEqual([
      cents,
      cents,
    ])
  }

  const [backup, dataDir] = [join(scratchFolder(), 'backup.sqlite'), scratchFolder()]
  await desk.features().backups.saveAs(backup)
  restoreHistory({ dataDir, backup, atMs: desk.clock.now() })
  const restored = new Database(join(dataDir, 'lanedesk.sqlite'))
  expect(everyRow(restored)).toEqual(everyRow(walk.db))
  restored.close()
})
