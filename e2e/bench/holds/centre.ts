import Database from 'better-sqlite3'
import { nameId } from '../../../src/main/features/lanes'
import { systemCaller } from '../../../src/main/ipc'
import { addDays, dayMs } from '../../../src/shared/time'
import { bigLeague, typeWeek } from '../big-league'
import { nameCount, nameOf } from '../names'
import { cloneSince, lastIds } from './cloning'
import { benchDesk } from './desk'
import { closeDay, runTournament, tradeOn } from './trade'

/** Week 36 of the first league. The centre keeps UTC, so that a copy of a day has the same hours. */
export const today = '2026-05-08'
const at = (day: string, time: string) => Date.parse(`${day}T${time}Z`)
export const tonight = at(today, '18:50')

const dayCount = 3650
const regularCount = 500

/** The first of them bowls three games a week for the ten years, and the second half as many. */
export const keenRegularIds = [1, 2]

const firstDay = addDays(today, -dayCount - 1)

/** Opens the desk at noon of a day for `work`. The day after, it makes final what the next opening would. */
async function onDay(dataDir: string, day: string, work) {
  const desk = benchDesk(dataDir, at(day, '12:00'))
  const before = lastIds(desk.services().store.db)
  await work(desk)
  desk.wait(24 * 60)
  desk.services().write(systemCaller, desk.features().lanes.finalisePastVisits)
  await desk.close()
  return (shifts, instead) => {
    const db = new Database(desk.file)
    db.exec('PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF')
    cloneSince(db, before, shifts, instead)
    db.close()
  }
}

async function setUp(desk) {
  await desk.call('settings.save', { centreName: 'Bench Lanes', laneCount: 60, timeZone: 'UTC' })
  await desk.call('billing.saveRates', {
    currency: 'USD',
    gameCents: 500,
    hourCents: 3600,
    shoeCents: 400,
    taxPercent: 8,
  })
  const { store, write } = desk.services()
  write(systemCaller, () => Array.from({ length: nameCount }, (_, index) => nameId(store, nameOf(index))))
  for (let index = 0; index < regularCount; index++)
    await desk.call('regulars.create', { name: nameOf(index) })
  await desk.call('backups.backUpNow')
}

/** Each copy of the day has other people in it. A name's id is its regular's too. */
function otherPeople(moved) {
  const anyone = (key: string) =>
    `${regularCount} + 1 + (${key} * 7919 + copy * 104729) % ${nameCount - regularCount}`
  const regular = `iif(regularId = 1 AND copy % 14 < 3, 1, iif(regularId = 1 AND copy % 14 = 5 + copy / 14 % 2 * 9 OR regularId = 2 AND copy % 14 = 0, 2,
    3 + (regularId * 20 + copy) % ${regularCount - 2}))`
  return {
    'lines.regularId': `iif(regularId, ${regular}, NULL)`,
    'lines.nameId': `iif(regularId, ${regular}, ${anyone('nameId')})`,
    'visits.partyNameId': anyone('partyNameId'),
    'contacts.nameId': anyone('nameId'),
    'contacts.note': "note || ' ' || copy",
    'ledgerHeld.fundKey': `iif(fundKind = 'deposit', ${moved('bookings', 'CAST(fundKey AS INTEGER)')}, fundKey || copy)`,
  }
}

async function bowlSeason(desk) {
  const plan = bigLeague('Major', addDays(today, -35 * 7), 9)
  const leagueId = await desk.call('leagues.create', plan)
  const { schedule, bowlers } = await desk.call('leagues.week', { leagueId })
  const fee = { lineageCents: 1300, prizeCents: 600, expensesCents: 100 }
  await desk.call('leagues.setFee', { weekId: schedule[0].id, ...fee })
  for (const { id, day } of schedule.slice(0, -1)) {
    desk.clock.atMs = at(day, '22:00')
    await typeWeek(desk.answer, leagueId, id)
    const payments = bowlers.map(({ id }) => ({ memberId: id, cents: 2000 }))
    await desk.call('leagues.takeDues', { leagueId, payments, tender: { method: 'cash' } })
  }
}

const otherLeagues = () => ({
  'names.text': "text || ' ' || char(64 + copy)",
  'names.folded': "folded || ' ' || char(96 + copy)",
  'ledgerHeld.fundKey': "(1 + copy) || ltrim(fundKey, '1')",
})

/**
 * Ten years of a centre with 60 lanes: one day's trade and one league's season are keyed in through the desk's own calls,
 * and then copied. Yesterday was four times as busy, and nothing has been written since.
 */
export async function buildCentre(dataDir: string) {
  const [from, lap] = [
    performance.now(),
    (what) => console.log(`${what}: ${((performance.now() - from) / 1000).toFixed(0)} s`),
  ]
  await onDay(dataDir, addDays(firstDay, -1), setUp)
  const cloneSeason = await onDay(dataDir, addDays(today, -36 * 7), bowlSeason)
  lap('One season')
  // Six more evenings, and three mornings.
  cloneSeason(
    Array.from({ length: 9 }, (_, index) => [1 + (index % 6), index < 6 ? 0 : -9 * 60]),
    otherLeagues,
  )
  lap('Ten seasons')
  const cloneDay = await onDay(dataDir, firstDay, async (desk) => {
    await tradeOn(desk, 25)
    await closeDay(desk)
  })
  cloneDay(
    Array.from({ length: dayCount - 1 }, (_, index) => [index + 1, 0]),
    otherPeople,
  )
  lap('Ten years')

  const desk = benchDesk(dataDir, tonight - dayMs - 7 * 3_600_000)
  for (const [index, count] of [40, 100, 400].entries())
    await runTournament(desk, addDays(today, -30 + index * 7), count)
  await tradeOn(desk, 100)
  await closeDay(desk)
  const counts = ['lines', 'names', 'bills', 'ledgerEntries', 'bookings', 'journal', 'stops', 'commands']
  console.log(counts.map((table) => `${desk.column(`SELECT count(*) FROM ${table}`)} ${table}`).join(', '))
  await desk.close()
  lap('Yesterday')
}
