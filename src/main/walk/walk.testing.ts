import { addDays } from '../../shared/time'
import { declaredCalls } from '../calls.testing'
import { testDesk } from '../desk.testing'
import { seededRandom } from '../scoring'

const movesOfFeatures = import.meta.glob('../features/*/moves.testing.ts', { eager: true, import: 'default' })

const names = ['Ann', 'Bob', 'Cy', 'Di', 'Eve', 'Fay', 'Gus', 'Hal', 'Ida', 'Jo']

export const commandsOf = (desk) =>
  declaredCalls(desk).flatMap(({ kind, name }) => (kind === 'command' ? [name] : []))

/** A centre of eight lanes, with prices and one import. */
export async function deskToWalk() {
  const desk = testDesk({ shell: { openWindow() {}, closeWindow() {}, lendKeys() {} } })
  await desk.call('settings.save', { laneCount: 8 })
  await desk.call('billing.saveRates', { currency: 'USD', gameCents: 550, hourCents: 3600 })
  const bytes = new TextEncoder().encode('Name,Date,Score\nAnn,2026-03-01,150\nBob,2026-03-01,170\n')
  await desk.call('exchange.dropFile', { name: 'old.csv', bytes })
  await desk.call('exchange.import', { format: 'tenpin' })
  return desk
}

/** Plausible inputs for a `testDesk`, drawn from whatever its history holds. The same for the same seed. */
export function createWalk(desk, seed, leftOut = []) {
  const db = desk.reader()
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
  const goTo = (to) => (lastLane = to)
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
  const oldLine = () => recent('lines', 30)
  const liveLine = () =>
    pick(
      column(`SELECT id FROM lines WHERE gameId = (SELECT max(games.id) FROM games JOIN stays USING (squadId)
              WHERE toMs IS NULL AND lane = ${lane()})`),
    ) ?? oldLine()
  const bowler = () => ({ name: name(), ...(chance(0.3) && { regularId: regularId() }) })
  const confirmed = () => chance(0.8)
  const slot = () => ({
    day: day(),
    startMinute: pick([1, 5, 12, 19, 22]) * 60,
    minutes: 90,
    lanes: some(2, anyLane),
  })
  const valueOf = async (call, input) => (await desk.answer(call, input)).value

  const sameLane = () => lastLane

  const dice = {
    upTo,
    chance,
    pick,
    some,
    column,
    recent,
    anyLane,
    goTo,
    lane,
    today,
    day,
    name,
    regularId,
    visitId,
    bookingId,
    oldLine,
    liveLine,
    bowler,
    confirmed,
    slot,
    valueOf,
    db,
    desk,
    names,
    sameLane,
  }
  const moves = Object.assign({}, ...Object.values(movesOfFeatures).map((movesOf) => movesOf(dice)))
  const declared = new Map(declaredCalls(desk).map((call) => [call.name, call]))
  const hat = Object.entries(moves).flatMap(([call, [weight]]) =>
    leftOut.includes(call) ? [] : Array(weight * 10).fill(call),
  )

  return {
    db,
    column,
    /** The first kind of window that may make the call. */
    windowFor: (call) => declared.get(call).access.from[0],

    /**
     * Lets some time pass, which may be a night or a clock set back, and gives the next call.
     * If any are `wanted`, that is mostly one of them or of their features, which prepare the way for them.
     */
    async next(wanted = []) {
      desk.wait(chance(0.02) ? pick([600, 1440, -90, -1440]) : upTo(3))
      const feature = pick(wanted)?.split('.')[0]
      const ofFeature = () => hat.filter((call) => call.startsWith(`${feature}.`))
      const call = pick(!feature || chance(0.3) ? hat : chance() ? wanted : ofFeature())
      if (!moves[call]) throw new Error(`${call} needs a move in its feature’s moves.testing.ts`)
      return [call, await moves[call][1]()]
    },
  }
}
