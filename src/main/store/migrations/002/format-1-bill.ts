// How version 0.1.0 worked out a bill. It is kept only for the upgrade, and like a released migration it never
// changes: that is why it shares nothing with features/billing.
import { share } from '../../../../shared/money'
import {
  addDays,
  dayOf,
  instantOn,
  minuteMs,
  minuteOfDay,
  weekdayNumber,
  type InZone,
} from '../../../../shared/time'
import type { Store } from '../../store'

type Prices = Record<'gameCents' | 'hourCents', number | null>

export interface OldRates extends Prices {
  specials: (Prices & { name: string; weekdays: number[]; fromMinute: number; toMinute: number })[]
  shoeCents: number | null
  taxPercent: number
  isTaxIncluded: boolean
  currency: string
  decimals: number
}

export interface OldBill {
  id: number
  visitId: number
  bookingId: number | null
  priceListId: number
  basis: 'game' | 'hour'
  games: number | null
  shoes: number
  discountPercent: number
  discountCents: number
  businessDay: string
  plannedGames: number | null
  scoring: string
  minutes: number | null
  stays: OldStay[]
  lines: OldLine[]
  charges: Item[]
}

type OldStay = Record<'squadId' | 'lane' | 'fromMs', number> & { toMs: number | null }
type OldLine = Record<'number' | 'bowlerNo' | 'squadId' | 'isLatest', number> &
  Record<'state' | 'presence' | 'source' | 'businessDay', string> & { minuteOfDay: number | null }
type Item = { kind: string; label: string; department: string; quantity: number; unitCents: number }

const pairs = (columns: string): string => columns.replace(/\w+/g, "'$&', $&")

/** For a query of `bills`, `visits` and `timers`: an `OldBill` as JSON, which is far quicker to read than its rows. */
export const oldBillJson = `json_object('id', bills.id, 'visitId', visits.id,
  ${pairs('bookingId, priceListId, basis, games, shoes, discountPercent, discountCents')},
  ${pairs('businessDay, plannedGames, scoring, minutes')},
  'stays', json((SELECT json_group_array(json_object(${pairs('squadId, lane, fromMs, toMs')})) FROM (
    SELECT stays.* FROM squads JOIN stays ON squadId = squads.id WHERE visitId = visits.id ORDER BY stays.id))),
  'lines', json((SELECT json_group_array(json_object(
      ${pairs('state, presence, source, businessDay, minuteOfDay, number, bowlerNo, squadId')},
      'isLatest', number = (SELECT max(number) FROM games AS own WHERE own.squadId = line.squadId))) FROM (
    SELECT state, presence, source, businessDay, minuteOfDay, number, bowlerNo, squadId
    FROM lines JOIN games ON games.id = gameId WHERE visitId = visits.id ORDER BY lines.id) AS line)),
  'charges', json((SELECT json_group_array(
      json_object('kind', 'other', 'department', 'Other', ${pairs('label, quantity, unitCents')})) FROM (
    SELECT * FROM charges WHERE billId = bills.id ORDER BY id))))`

function tally(runs: Iterable<readonly [rateNo: number, count: number]>): [number, number][] {
  const counts = new Map<number, number>()
  for (const [rateNo, count] of runs) counts.set(rateNo, (counts.get(rateNo) ?? 0) + count)
  return [...counts]
}

/** `nowMs` is where the clock of a lane that is still open stops. */
export function createOldBills(store: Store, centre: InZone, nowMs: number) {
  const allOutages = store.all<Omit<OldStay, 'squadId'>>(
    'SELECT lane, fromMs, toMs FROM outages ORDER BY fromMs',
  )
  const faces = new Map<number, readonly [weekday: number, minute: number]>()

  function clockAt(atMs: number): readonly [weekday: number, minute: number] {
    const minuteNo = Math.floor(atMs / minuteMs)
    if (faces.size > 10_000) faces.clear()
    const face = faces.get(minuteNo) ?? [weekdayNumber(dayOf(centre, atMs)), minuteOfDay(centre, atMs)]
    faces.set(minuteNo, face)
    return face
  }

  /** The place among the specials of the rate at an instant, or -1. */
  function rateAt({ specials }: OldRates, key: keyof Prices, atMs: number): number {
    if (specials.length === 0) return -1
    const [weekday, minute] = clockAt(atMs)
    return specials.findIndex(({ weekdays, fromMinute, toMinute, [key]: cents }) => {
      const startedToday = weekdays.includes(weekday) && minute >= fromMinute
      if (cents === null) return false
      if (fromMinute < toMinute) return startedToday && minute < toMinute
      return startedToday || (weekdays.includes((weekday + 6) % 7) && minute < toMinute)
    })
  }

  function gameMoments(bill: OldBill, openedAtMs: number): [number, number][] {
    const { lines, stays } = bill
    const planned = bill.plannedGames ?? 1
    const isUnkeyed =
      bill.scoring === 'paper' ||
      (bill.plannedGames !== null &&
        lines.every(({ state, source }) => state === 'blank' || source === 'paper'))
    return lines.flatMap((line) => {
      const isOnLane = stays.some(({ squadId, toMs }) => squadId === line.squadId && toMs === null)
      const isExpected = line.presence !== 'left' && (isUnkeyed || Boolean(isOnLane && line.isLatest))
      let atMs = openedAtMs
      if (line.number > planned && line.minuteOfDay !== null && bill.scoring === 'live') {
        atMs = instantOn(centre, line.businessDay, line.minuteOfDay)
        if (atMs + minuteMs <= openedAtMs)
          atMs = instantOn(centre, addDays(line.businessDay, 1), line.minuteOfDay)
      }
      const toCome = isExpected && line.isLatest ? Math.max(0, planned - line.number) : 0
      const moments = [
        ...(line.state !== 'blank' || isExpected ? [atMs] : []),
        ...Array<number>(toCome).fill(openedAtMs),
      ]
      return moments.map((each): [number, number] => [line.bowlerNo, each])
    })
  }

  /** That version priced each minute by itself. Here they go in runs that end wherever a rate or the clock can change. */
  function* ratesOver(rates: OldRates, fromMs: number, minutes: number): Generator<[number, number]> {
    const edges = rates.specials.flatMap(({ fromMinute, toMinute }) => [fromMinute, toMinute])
    for (let done = 0; done < minutes;) {
      const atMs = fromMs + done * minuteMs
      const [, minute] = clockAt(atMs)
      const toEdges = edges.filter((edge) => edge > minute).map((edge) => edge - minute)
      let count = Math.min(minutes - done, 24 * 60 - minute, ...toEdges)
      if (clockAt(atMs + (count - 1) * minuteMs)[1] !== minute + count - 1) count = 1
      yield [rateAt(rates, 'hourCents', atMs), count]
      done += count
    }
  }

  function* chargedMinutes(
    rates: OldRates,
    stays: readonly OldStay[],
    boughtMinutes: number | null,
  ): Generator<[number, number]> {
    const held = stays.map(({ lane, fromMs, toMs }) => ({
      lane,
      fromMs,
      toMs: toMs ?? Math.max(fromMs, nowMs),
    }))
    const spans = held.flatMap((stay) => {
      const outages = allOutages
        .filter(
          ({ lane, fromMs, toMs }) =>
            lane === stay.lane && fromMs < stay.toMs && (toMs ?? stay.toMs) > stay.fromMs,
        )
        .map(({ fromMs, toMs }) => ({ fromMs, toMs: toMs ?? stay.toMs }))
      return [stay.fromMs, ...outages.map(({ toMs }) => toMs)]
        .map((fromMs, index) => ({ fromMs, toMs: outages[index]?.fromMs ?? stay.toMs }))
        .filter(({ fromMs, toMs }) => toMs > fromMs)
    })
    const lengthOf = (list: typeof spans): number =>
      list.reduce((sum, { fromMs, toMs }) => sum + toMs - fromMs, 0)
    const usedMs = lengthOf(spans)
    const unusedMs = Math.max(0, (boughtMinutes ?? 0) * minuteMs - usedMs)
    const lostMs = stays.at(-1)?.toMs === null ? 0 : Math.min(unusedMs, lengthOf(held) - usedMs)
    let left =
      boughtMinutes === null ? Math.ceil(usedMs / minuteMs) : boughtMinutes - Math.ceil(lostMs / minuteMs)
    // A stay of years is a wrong clock's. That version could not show its bill, and it must not stop the upgrade.
    left = Math.min(left, 366 * 24 * 60)
    let carriedMs = 0
    for (const { fromMs, toMs } of [...spans, { fromMs: held.at(-1)?.toMs ?? nowMs, toMs: Infinity }]) {
      const atMs = fromMs + carriedMs
      const minutes = Math.max(0, Math.min(left, Math.ceil((toMs - atMs) / minuteMs)))
      yield* ratesOver(rates, atMs, minutes)
      left -= minutes
      if (left <= 0) return
      carriedMs = atMs + minutes * minuteMs - toMs
    }
  }

  function itemsAt(
    rates: OldRates,
    kind: 'games' | 'time',
    counts: readonly (readonly [number, number])[],
  ): Item[] {
    const items = new Map<string, Item>()
    for (const [rateNo, count] of counts) {
      const special = rates.specials[rateNo]
      const label = [kind === 'games' ? 'Games' : 'Lane time', special?.name].filter(Boolean).join(', ')
      const unitCents = (special ?? rates)[kind === 'games' ? 'gameCents' : 'hourCents'] ?? 0
      const quantity = count + (items.get(`${unitCents} ${label}`)?.quantity ?? 0)
      items.set(`${unitCents} ${label}`, { kind, label, department: 'Bowling', quantity, unitCents })
    }
    return [...items.values()]
  }

  /** The discount and the tax were each worked out once, on the whole. Here each item is given its part. */
  function sold(items: readonly Item[], bill: OldBill, rates: OldRates) {
    const amountOf = ({ kind, unitCents, quantity }: Item): number =>
      share(unitCents, quantity, kind === 'time' ? 60 : 1)
    const subtotal = items.reduce((sum, item) => sum + amountOf(item), 0)
    const off = Math.min(subtotal, share(subtotal, bill.discountPercent, 100) + bill.discountCents)
    const taxRate = Math.round(rates.taxPercent * 1000)
    const offUpTo = (cents: number): number => share(off, cents, subtotal || 1)
    const taxUpTo = (cents: number): number =>
      share(cents - offUpTo(cents), taxRate, 100_000 + (rates.isTaxIncluded ? taxRate : 0))
    let soFar = 0
    return items.map((item) => {
      const [before, amountCents] = [soFar, amountOf(item)]
      soFar += amountCents
      const [discountCents, taxCents] = [offUpTo(soFar) - offUpTo(before), taxUpTo(soFar) - taxUpTo(before)]
      const netCents = amountCents - discountCents - (rates.isTaxIncluded ? taxCents : 0)
      return { item, amountCents, discountCents, taxRate, taxCents, netCents }
    })
  }

  /** What the bill showed, and what it was counted from. */
  return function read(bill: OldBill, rates: OldRates) {
    const { stays, lines, charges } = bill
    const openedAtMs = stays[0]?.fromMs ?? instantOn(centre, bill.businessDay, 12 * 60)
    const opening = rateAt(rates, 'gameCents', openedAtMs)
    const games = gameMoments(bill, openedAtMs).map(
      ([bowlerNo, atMs]) =>
        [bowlerNo, bill.games === null ? rateAt(rates, 'gameCents', atMs) : opening] as const,
    )
    const time = [...new Set(stays.map(({ squadId }) => squadId))].map((squadId) => {
      const runs = chargedMinutes(
        rates,
        stays.filter((stay) => stay.squadId === squadId),
        bill.minutes,
      )
      return [squadId, tally(runs)] as const
    })
    const gameCounts =
      bill.games === null ? tally(games.map(([, rateNo]) => [rateNo, 1])) : [[opening, bill.games] as const]
    const items = [
      ...(bill.basis === 'game'
        ? itemsAt(rates, 'games', gameCounts)
        : itemsAt(
            rates,
            'time',
            time.flatMap(([, parts]) => parts),
          )),
      {
        kind: 'shoes',
        label: 'Shoes',
        department: 'Shoes',
        quantity: bill.shoes,
        unitCents: rates.shoeCents ?? 0,
      },
      ...charges,
    ].filter(({ quantity }) => quantity > 0)
    const present = lines.filter(({ presence, state }) => presence !== 'left' || state !== 'blank')
    const bowlers = [...new Set(present.map(({ bowlerNo }) => bowlerNo))].sort((a, b) => a - b)
    return { sales: sold(items, bill, rates), usage: { opening, bowlers, games, time }, openedAtMs }
  }
}
