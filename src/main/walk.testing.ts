import { join } from 'node:path'
import Database from 'better-sqlite3'
import { onTestFinished } from 'vitest'
import { addDays } from './features/bookings'
import { seededRandom } from './scoring'

const names = ['Ann', 'Bob', 'Cy', 'Di', 'Eve', 'Fay', 'Gus', 'Hal', 'Ida', 'Jo']

/** Plausible inputs for a `testDesk`, drawn from whatever its history holds. The same for the same seed. */
export function createWalk(desk, seed) {
  const db = new Database(join(desk.dataDir, 'lanedesk.sqlite'), { readonly: true })
  onTestFinished(() => void db.close())
  const random = seededRandom(seed)
  const upTo = (most) => 1 + Math.floor(random() * most)
  const chance = (odds = 0.5) => random() < odds
  const pick = (items) => items[upTo(items.length) - 1]
  const some = (most, make) => Array.from({ length: upTo(most) }, (_, index) => make(index))
  const column = (sql) => db.prepare(sql).pluck().all()
  const recent = (table, most = 4) =>
    pick(column(`SELECT id FROM ${table} ORDER BY id DESC LIMIT ${most}`)) ?? 1

  let lastLane = 1
  const anyLane = () => upTo(8)
  /** An attendant stays with one lane for a while, which is how undo comes to meet redo. */
  function lane() {
    if (chance(0.4)) lastLane = pick(column('SELECT lane FROM stays WHERE toMs IS NULL')) ?? anyLane()
    return lastLane
  }
  const today = () => desk.features().settings.businessDay(desk.clock.now())
  const day = () => addDays(today(), pick([0, 0, 0, 0, 1, 7, -1]))
  const name = () => pick(names)
  const regularId = () => recent('regulars', 12)
  const visitId = () => recent('visits')
  const bookingId = () => recent("bookings WHERE kind = 'party'")
  const leagueId = () => recent('leagues', 2)
  const weekId = () => pick(column(`SELECT id FROM leagueWeeks WHERE leagueId = ${leagueId()}`)) ?? 1
  const oldLine = () => recent('lines', 30)
  const liveLine = () =>
    pick(
      column(`SELECT id FROM lines WHERE gameId = (SELECT max(games.id) FROM games JOIN stays USING (squadId)
              WHERE toMs IS NULL AND lane = ${lane()})`),
    ) ?? oldLine()
  const bowler = () => ({ name: name(), ...(chance(0.3) && { regularId: regularId() }) })
  const entry = () => ({ pins: pick(['X', 'X', '/', 0, 1, 3, 7]) })
  const confirmed = () => chance(0.8)
  const box = (lineId) => ({ lineId, frame: upTo(2) - 1, position: pick([0, 0, 1]), confirmed: confirmed() })
  const frames = (lineId) => ({ ...box(lineId), otherLineId: lineId + pick([-1, 1]) })
  const bowled = () => recent("lines WHERE balls <> ''", 10)
  const row = () => ({ lineId: oldLine(), confirmed: confirmed() })
  const slot = () => ({
    day: day(),
    startMinute: pick([1, 5, 12, 19, 22]) * 60,
    minutes: 90,
    lanes: some(2, anyLane),
  })
  const method = () => pick(['cash', 'card', 'other'])
  const teams = (count, from = upTo(10)) =>
    Array.from({ length: count }, (_, team) => ({
      name: `Team ${team + 1}`,
      bowlers: [0, 1].map((place) => ({
        name: names[(from + team * 2 + place) % 10],
        enteringAverage: pick([null, 150]),
      })),
    }))
  const plan = () => ({
    name: pick(['Doubles', 'Mixed']),
    firstDay: day(),
    startMinute: pick([2, 19]) * 60,
    minutes: 150,
    weekCount: upTo(3),
    firstLane: pick([1, 3, 5]),
    rules: { teamSize: 2, games: 2, changeLanes: chance(), late: pick(['catch-up', 'tenths']) },
  })
  const valueOf = async (call, input) => (await desk.answer(call, input)).value

  async function start() {
    const view = await valueOf('leagues.week', {
      leagueId: leagueId(),
      ...(chance() && { weekId: weekId() }),
    })
    const match = view && pick(view.matches)
    lastLane = chance() && match ? match.lane : anyLane()
    return {
      weekId: view?.week.id,
      scoring: pick(['live', 'live', 'paper']),
      pairs: [{ matchId: match?.id, lane: lastLane, teamIds: match?.canStart.slice(chance(0.2) ? 1 : 0) }],
    }
  }

  async function card() {
    const matchId = chance()
      ? recent('leagueMatches', 8)
      : (pick(column('SELECT matchId FROM leagueEntries ORDER BY id DESC LIMIT 8')) ?? 1)
    const view = await valueOf('leagues.card', { matchId })
    const retyped = (each) => ({
      ...each,
      memberId: chance(0.1) ? pick(view.members).id : each.memberId,
      games: each.games.map((game) => (chance(0.7) ? game : pick([null, 'absent', 120, 180]))),
    })
    const sides = view?.sides.map((side) => ({
      ...side,
      forfeit: chance(0.05),
      rows: side.rows.filter(() => chance(0.9)).map(retyped),
    }))
    return { matchId, sides, confirmed: confirmed() }
  }

  async function payment() {
    const id = visitId()
    const dueCents = (await valueOf('billing.bill', { visitId: id }))?.dueCents
    return { visitId: id, method: method(), amountCents: chance() ? dueCents : 100 }
  }

  /** Each call, how often it comes up, and its input. */
  const moves = {
    'settings.save': [
      2,
      () => (chance() ? { laneCount: pick([4, 6, 8, 8]) } : { cutOverHour: pick([0, 4, 11]) }),
    ],
    'overhead.choose': [1, () => ({ lanes: some(3, anyLane) })],

    'floor.select': [1, () => ({ lane: anyLane() })],
    'floor.open': [
      8,
      () => ({
        lanes: chance() ? upTo(2) : [(lastLane = anyLane())],
        party: pick(['', name()]),
        bowlers: some(3, bowler),
        scoring: pick(['live', 'live', 'paper']),
        plannedGames: pick([null, 1, 2]),
        framesPerTurn: upTo(2),
        minutes: pick([null, 60]),
        shoes: upTo(2),
        ...(chance(0.25) && { bookingId: bookingId() }),
      }),
    ],
    'floor.addWaiting': [2, () => ({ name: name(), headCount: upTo(8) })],
    'floor.removeWaiting': [1, () => ({ id: recent('waiting') })],
    'floor.undoWaiting': [1, () => undefined],
    'floor.seat': [2, () => ({})],

    'lanes.ball': [12, () => ({ lane: lane(), entry: entry() })],
    'lanes.undo': [20, () => ({ lane: chance(0.8) ? lane() : anyLane() })],
    'lanes.redo': [10, () => ({ lane: chance() ? lastLane : anyLane() })],
    'lanes.split': [2, () => ({ lane: lane() })],
    'lanes.skip': [1, () => ({ lane: lane() })],
    'lanes.nextGame': [3, () => ({ lane: lane(), confirmed: confirmed() })],
    'lanes.close': [9, () => ({ lane: lane(), confirmed: confirmed(), wholeVisit: chance() })],
    'lanes.transfer': [4, () => ({ from: lane(), to: (lastLane = anyLane()) })],
    'lanes.editVisit': [1, () => ({ lane: lane(), party: name(), plannedGames: pick([null, 3]) })],
    'lanes.takeOutOfService': [1, () => ({ lane: lane(), reason: 'Jam' })],
    'lanes.returnToService': [
      3,
      () => ({ lane: pick(column('SELECT lane FROM outages WHERE toMs IS NULL')) }),
    ],
    'lanes.choose': [1, () => ({ lineId: liveLine() })],
    'lanes.addBowlers': [2, () => ({ lane: lane(), bowlers: [bowler()], catchUp: chance() })],
    'lanes.removeBowler': [2, () => ({ lineId: liveLine() })],
    'lanes.editBowler': [2, () => ({ lineId: pick([liveLine, oldLine])(), regularId: null, ...bowler() })],
    'lanes.reorder': [1, () => ({ lineId: liveLine(), by: pick([-1, 1]) })],
    'lanes.moveBowler': [4, () => ({ lineId: liveLine(), to: anyLane() })],
    'lanes.fixBall': [1, () => ({ ...box(liveLine()), entry: entry() })],
    'lanes.fixClear': [1, () => box(liveLine())],
    'lanes.fixSplit': [1, () => box(bowled())],
    'lanes.fixFrame': [1, () => frames(liveLine())],
    'lanes.correctBall': [2, () => ({ ...box(bowled()), entry: entry() })],
    'lanes.correctClear': [1, () => box(bowled())],
    'lanes.correctSplit': [1, () => box(bowled())],
    'lanes.correctFrame': [1, () => frames(bowled())],
    'lanes.undoCorrection': [2, () => ({ lineId: recent('lines WHERE corrected') })],
    'lanes.newSheet': [1, () => ({ day: day(), lane: anyLane(), games: upTo(2), bowlers: some(2, bowler) })],
    'lanes.openSheet': [1, () => ({ visitId: visitId() })],
    'lanes.addSheetGame': [1, () => ({ squadId: recent('squads', 8) })],
    'lanes.addSheetBowler': [1, () => ({ squadId: recent('squads', 8), bowler: bowler() })],
    'lanes.typeMark': [2, () => ({ ...row(), mark: pick(['X', '7', '-']) })],
    'lanes.typeSplit': [1, () => ({ ...row(), lineId: bowled() })],
    'lanes.typeBack': [1, row],
    'lanes.typeTotal': [2, () => ({ ...row(), total: pick([null, 140]) })],

    'history.delete': [2, () => ({ lineIds: some(3, oldLine), confirmed: confirmed() })],
    'history.restore': [1, () => ({ lineIds: [recent('lines WHERE hidden')], confirmed: confirmed() })],

    'regulars.create': [1, () => ({ name: `${name()} ${upTo(99)}`, lineIds: chance() ? [oldLine()] : [] })],
    'regulars.claim': [1, () => ({ regularId: regularId(), lineIds: [oldLine()] })],
    'regulars.release': [1, () => ({ regularId: regularId(), lineIds: [oldLine()] })],
    'regulars.rename': [1, () => ({ regularId: regularId(), name: `${name()} ${upTo(99)}` })],
    'regulars.merge': [2, () => ({ keepId: regularId(), duplicateId: regularId() })],
    'regulars.undoMerge': [
      1,
      () => ({ regularId: pick(column('SELECT mergedIntoId FROM regulars WHERE mergedIntoId')) }),
    ],
    'regulars.erase': [1, () => ({ regularId: regularId(), withBookings: chance() })],

    'bookings.book': [3, () => ({ ...slot(), name: name(), weeks: upTo(2) })],
    'bookings.change': [1, () => ({ id: bookingId(), withLaterWeeks: chance(), slot: slot() })],
    'bookings.cancel': [1, () => ({ id: bookingId(), withLaterWeeks: chance() })],
    'bookings.noShow': [1, () => ({ id: bookingId() })],
    'bookings.undo': [2, () => undefined],

    'billing.saveRates': [
      1,
      () => ({
        currency: 'USD',
        isOn: chance(0.8),
        gameCents: 550,
        hourCents: pick([null, 3600]),
        shoeCents: 400,
      }),
    ],
    'billing.start': [2, () => ({ visitId: visitId() })],
    'billing.edit': [
      2,
      () => ({
        visitId: visitId(),
        ...pick([
          { basis: 'hour' },
          { games: 2 },
          { minutes: 30 },
          { discountPercent: 15 },
          { discountCents: 900 },
        ]),
      }),
    ],
    'billing.addCharge': [1, () => ({ visitId: visitId(), label: 'Socks', unitCents: 200 })],
    'billing.removeCharge': [
      1,
      () =>
        pick(
          db
            .prepare('SELECT visitId, charges.id AS chargeId FROM charges JOIN bills ON bills.id = billId')
            .all(),
        ),
    ],
    'billing.extend': [1, () => ({ lane: lane(), minutes: pick([15, -15]) })],
    'billing.pay': [4, payment],
    'billing.deposit': [
      2,
      () => ({ bookingId: bookingId(), method: method(), amountCents: pick([1000, 1000, -1000]) }),
    ],
    'billing.void': [1, () => ({ paymentId: recent('payments'), reason: 'Keyed twice' })],
    'day.close': [1, () => ({ day: day(), countedCents: 5000 })],

    'leagues.create': [1, () => ({ ...plan(), teams: teams(1 + upTo(3)) })],
    'leagues.update': [1, () => ({ ...plan(), leagueId: leagueId(), confirmed: confirmed() })],
    'leagues.remove': [0.4, () => ({ leagueId: leagueId() })],
    'leagues.saveTeam': [
      1,
      () => ({
        leagueId: leagueId(),
        teamId: pick([null, recent('leagueTeams')]),
        name: `Team ${upTo(99)}`,
        bowlers: some(2, () => ({ name: `${name()} ${upTo(99)}` })),
        confirmed: confirmed(),
      }),
    ],
    'leagues.removeTeam': [
      1,
      () => ({ leagueId: leagueId(), teamId: recent('leagueTeams'), confirmed: true }),
    ],
    'leagues.saveSubstitutes': [
      1,
      () => ({ leagueId: leagueId(), bowlers: some(2, bowler), confirmed: true }),
    ],
    'leagues.postpone': [
      1,
      () => ({ weekId: weekId(), day: day(), withLaterWeeks: chance(), confirmed: true }),
    ],
    'leagues.setPositionRound': [1, () => ({ weekId: weekId(), isPositionRound: chance(), confirmed: true })],
    'leagues.bookLanes': [1, () => ({ leagueId: leagueId() })],
    'leagues.start': [6, start],
    'leagues.markAbsent': [2, () => ({ lineId: liveLine(), isAbsent: chance() })],
    'leagues.saveCard': [6, card],

    'exchange.undoImport': [0.5, () => ({ importId: 1 })],
    'exchange.putBackImport': [0.5, () => ({ importId: 1 })],
  }

  const hat = Object.entries(moves).flatMap(([call, [weight]]) => Array(weight * 10).fill(call))

  return {
    db,
    column,
    calls: Object.keys(moves),

    /** Lets some time pass, which may be a night or a clock set back, and gives the next call. */
    async next() {
      desk.wait(chance(0.02) ? pick([600, 1440, -90, -1440]) : upTo(3))
      const call = pick(hat)
      return [call, await moves[call][1]()]
    },
  }
}
