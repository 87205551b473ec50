import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { testDesk } from '../desk.testing'
import { restoreHistory } from '../features/backups'
import { scratchFolder } from '../session/session.testing'
import { unbalanced, watchBooks } from './books.testing'
import { commandsOf, createWalk, deskToWalk } from './walk.testing'

// `testDesk` throws whatever the gate would have answered as a bug, so every call here also asserts that none is.

const lanes = [1, 2, 3, 4, 5, 6, 7, 8]

/** Each finds the rows that must never exist. */
const impossible = {
  ...unbalanced,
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
      NOT IN (iif(status = 'booked' OR (status = 'arrived' AND kind = 'league'), json_array_length(lanes), 0),
        iif(status = 'booked', json_array_length(lanes), 0))`,
  'a deposit on another party’s bill': `SELECT bills.id FROM bills JOIN bookings ON bookings.id = bookingId
    WHERE bookings.visitId IS NOT bills.visitId`,
  'a team that has begun a week in which it has no match': `SELECT teamId FROM leagueEntries AS entries
    JOIN leagueSides USING (weekId, teamId) WHERE NOT open AND NOT EXISTS (
      SELECT 1 FROM leagueMatches WHERE weekId = entries.weekId AND teamId IN (oddTeamId, evenTeamId))`,
  'a league’s fund that is not what the ledger holds': `SELECT id FROM leagues
    WHERE (SELECT total(prizeCents + expensesCents) FROM leagueMoney WHERE leagueId = leagues.id AND kind <> 'waived'
        AND (kind = 'prize' OR NOT EXISTS (SELECT 1 FROM ledgerEntries WHERE reversesId = entryId)))
      <> (SELECT total(amountCents) FROM ledgerHeld WHERE fundKind = 'league' AND CAST(fundKey AS INTEGER) = leagues.id)`,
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
  for (const matchId of latest('leagueMatches')) {
    const { ok, code } = await desk.answer('leagues.card', { matchId })
    // A roll-off that nobody has to bowl has no card.
    expect(ok || code === 'not-found').toBe(true)
  }
  for (const leagueId of latest('leagues')) await desk.call('leagues.money', { leagueId })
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

/** The queries that a screen asks again on an event, and so the events that must follow a change to each. */
const followed = ({ column }) => [
  ['settings.get', undefined, 'settings.changed'],
  ['accounts.get', undefined, 'accounts.changed'],
  ['billing.unpaid', undefined, 'billing.changed', 'regulars.changed'],
  ['billing.rates', undefined, 'billing.ratesChanged'],
  ['overhead.get', undefined, 'overhead.changed', 'settings.changed'],
  ['exchange.imports', undefined, 'exchange.importsChanged'],
  ['leagues.list', undefined, 'leagues.changed', 'settings.changed'],
  ['bookings.day', {}, 'bookings.changed', 'settings.changed'],
  ['floor.waiting', undefined, 'floor.waitingChanged', 'floor.changed', 'settings.changed'],
  ['regulars.list', {}, 'regulars.changed', 'lanes.visitsChanged', 'settings.changed'],
  ...column('SELECT id FROM visits ORDER BY id DESC LIMIT 2').flatMap((visitId) => [
    ['billing.bill', { visitId }, 'billing.changed', 'regulars.changed'],
    ['history.sheet', { visitId }, 'history.changed', 'lanes.visitsChanged'],
  ]),
]

/** Reads as screens do. The function that it gives checks that the notices since then leave none of them behind. */
async function openScreens(desk, walk) {
  const queries = followed(walk)
  const readAll = () => Promise.all(queries.map(([name, input]) => desk.answer(name, input)))
  const everyLane = () => desk.call('floor.lanes', lanes.slice(0, desk.features().settings.get().laneCount))
  const [before, floor] = [await readAll(), await everyLane()]
  desk.shell.send.mockClear()

  return async (own, when) => {
    const sent = desk.shell.send.mock.calls.flatMap(([kind, notice]) => (kind === 'desk' ? [notice] : []))
    const notices = JSON.parse(JSON.stringify([...sent, ...own]))
    const heard = (...events) => notices.some(({ name }) => events.includes(name))
    // A rollback ends all that the store remembers. Otherwise a stale answer would only be compared with itself.
    expect(() => desk.services().store.snapshot(() => expect.unreachable())).toThrow()
    const after = await readAll()
    for (const [index, [name, , ...events]] of queries.entries())
      if (!heard(...events)) expect(after[index], `${name} ${when}`).toEqual(before[index])
    if (heard('settings.changed')) return
    for (const view of notices.flatMap(({ name, payload }) => (name === 'floor.changed' ? payload : [])))
      floor[view.tile.lane - 1] = view
    expect(floor, `the lanes ${when}`).toEqual(await everyLane())
  }
}

const seeds = [1, 2, 3, 4]
const succeeded = new Set()
let closedDayCount = 0

test.each(seeds)('random days at the desk leave its records whole (seed %i)', async (seed) => {
  const desk = await deskToWalk()

  const walk = createWalk(desk, seed)
  const searches = Object.entries(impossible).map(([what, sql]) => [what, walk.db.prepare(sql)])
  const checkBooks = watchBooks(desk, walk)
  const taken = []
  // The last walk goes on until it has had every command that the others missed.
  const missed = () => (seed === seeds.at(-1) ? commandsOf(desk).filter((name) => !succeeded.has(name)) : [])
  for (let step = 1; step <= 600 || (step <= 3000 && missed().length > 0); step++) {
    const [name, input] = await walk.next(step > 300 ? missed() : [])
    if (step % 50 === 0) await readEveryView(desk, walk, 4)
    const checkScreens = await openScreens(desk, walk)
    const answer = await desk.answer(name, input, walk.windowFor(name))
    await checkScreens(
      JSON.parse(walk.windowFor(name) === 'desk' ? (answer.notices ?? '[]') : '[]'),
      `after step ${step}, ${name}`,
    )
    if (!answer.ok) continue
    succeeded.add(name)
    if (name === 'billing.pay' || name === 'billing.deposit')
      taken.push([answer.value.entryId, input.amountCents])
    closedDayCount = Math.max(closedDayCount, await checkBooks(`after step ${step}, ${name}`))
    const found = searches.filter(([, search]) => search.get()).map(([what]) => what)
    expect(found, `after step ${step}, ${name}`).toEqual([])
  }

  for (const lane of lanes) await desk.answer('lanes.close', { lane, confirmed: true })
  expect(walk.column('SELECT lane FROM stays WHERE toMs IS NULL')).toEqual([])
  await readEveryView(desk, walk, 1000)
  expect(desk.features().backups.check().problems).toEqual([])

  expect(taken).not.toEqual([])
  expect(walk.db.prepare('SELECT id, amountCents FROM ledgerEntries').raw().all()).toEqual(
    expect.arrayContaining(taken),
  )

  const [backup, dataDir] = [join(scratchFolder(), 'backup.sqlite'), scratchFolder()]
  await desk.features().backups.saveAs(backup)
  restoreHistory({ dataDir, source: { backup }, atMs: desk.clock.now() })
  const restored = new Database(join(dataDir, 'lanedesk.sqlite'))
  expect(everyRow(restored)).toEqual(everyRow(walk.db))
  restored.close()
})

test('between them, those days carried out every command', () => {
  expect(closedDayCount).toBeGreaterThan(0)
  expect(commandsOf(testDesk()).filter((name) => !succeeded.has(name))).toEqual([])
})
