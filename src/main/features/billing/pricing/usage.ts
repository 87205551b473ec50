import { sumOf } from '../../../../shared/lists'
import type { InZone } from '../../../../shared/time'
import type { Store } from '../../../store'
import type { Visit } from '../../lanes'
import { boughtMinutes } from '../rows'
import { rateAt, ratesOver, type MinutesAt, type RateNo } from './clock'
import { chargedGames } from './games'
import { chargedRuns, laneTime } from './lane-time'
import { peopleByLine, peopleIn } from './people'
import type { Rates } from './rates'

export type Game = readonly [bowlerNo: number, rateNo: RateNo]

/** What a visit used, with the clock already read. A bill is priced from this alone, so storing it fixes the bill. */
export interface Usage {
  /** The rate for a game at the opening. */
  readonly opening: RateNo
  readonly bowlers: readonly number[]
  readonly games: readonly Game[]
  readonly time: readonly (readonly [squadId: number, parts: readonly MinutesAt[]])[]
}

export interface Measured extends Visit {
  readonly openedAtMs: number
  readonly squadIds: readonly number[]
}

/** As the lanes and their scores have it now. */
export function measure(store: Store, centre: InZone, rates: Rates, visit: Measured, nowMs: number): Usage {
  const gameRate = (atMs: number): RateNo => rateAt(rates, 'gameCents', centre, atMs)
  const lines = peopleByLine(store, visit.id)
  const present = lines.filter(({ presence, state }) => presence !== 'left' || state !== 'blank')
  return {
    opening: gameRate(visit.openedAtMs),
    bowlers: peopleIn(present).map(({ bowlerNo }) => bowlerNo),
    games: chargedGames(store, centre, visit, visit.openedAtMs, lines).map(({ bowlerNo, atMs }) => [
      bowlerNo,
      gameRate(atMs),
    ]),
    time: visit.squadIds.map((squadId) => [
      squadId,
      chargedRuns(laneTime(store, squadId, nowMs), boughtMinutes(store, visit.id, squadId)).flatMap((run) =>
        ratesOver(rates, centre, run.fromMs, run.minutes),
      ),
    ]),
  }
}

/** All that was kept, and as many of the others as take it to the present count. */
function atLeast<Item>(kept: readonly Item[], now: readonly Item[], keyOf: (item: Item) => number): Item[] {
  const unmatched = kept.map(keyOf)
  const others = now.filter((item) => {
    const at = unmatched.indexOf(keyOf(item))
    return at < 0 || !unmatched.splice(at, 1)
  })
  return [...kept, ...others.slice(unmatched.length)]
}

const minutesIn = (parts: readonly MinutesAt[]): number => sumOf(parts, ([, minutes]) => minutes)

/** What was paid for stays charged at its price, whatever the scores say since. More can be added to it. */
export const keeping = (paid: Usage, now: Usage): Usage => ({
  opening: paid.opening,
  bowlers: atLeast(paid.bowlers, now.bowlers, (bowlerNo) => bowlerNo),
  games: atLeast(paid.games, now.games, ([bowlerNo]) => bowlerNo),
  time: now.time.map(
    (lane) =>
      paid.time.find(([id, parts]) => id === lane[0] && minutesIn(parts) === minutesIn(lane[1])) ?? lane,
  ),
})

/** The attendant's own count: the last games go, or more are dealt round the bowlers at the opening's price. */
export function recounted({ games, bowlers, opening }: Usage, count: number): Game[] {
  const dealt = games.slice(0, count)
  const had = new Map(bowlers.map((bowlerNo) => [bowlerNo, dealt.filter(([no]) => no === bowlerNo).length]))
  while (dealt.length < count) {
    const [bowlerNo = 0, soFar = 0] = [...had].sort((a, b) => a[1] - b[1])[0] ?? []
    had.set(bowlerNo, soFar + 1)
    dealt.push([bowlerNo, opening])
  }
  return dealt
}
