import { addDays, instantOn, minuteMs, type InZone } from '../../../shared/time'
import type { Store } from '../../store'
import type { LineRow, Visit } from '../lanes'

type Line = Pick<LineRow, 'state' | 'presence' | 'source' | 'businessDay' | 'minuteOfDay'> & {
  number: number
  isLatest: number
  isOnLane: number
}

/** When a game began. It goes by the opening and not by the cut-over hour, which may have changed since. */
function startOf(centre: InZone, businessDay: string, minuteOfDay: number, openedAtMs: number): number {
  const thatDayMs = instantOn(centre, businessDay, minuteOfDay)
  return thatDayMs + minuteMs > openedAtMs
    ? thatDayMs
    : instantOn(centre, addDays(businessDay, 1), minuteOfDay)
}

/**
 * One instant for each game that a visit is charged for: the moment whose price it takes.
 * Games that were asked for at the opening take the opening's price, so that a bill paid before
 * stays paid. A further game takes the price of its own start.
 */
export function chargedGames(
  store: Store,
  centre: InZone,
  { id, plannedGames, scoring }: Pick<Visit, 'id' | 'plannedGames' | 'scoring'>,
  openedAtMs: number,
): number[] {
  const lines = store.all<Line>(
    `SELECT state, presence, source, businessDay, minuteOfDay, number,
       number = (SELECT max(number) FROM games AS own WHERE own.squadId = games.squadId) AS isLatest,
       EXISTS (SELECT 1 FROM stays WHERE stays.squadId = games.squadId AND toMs IS NULL) AS isOnLane
     FROM lines JOIN games ON games.id = gameId WHERE visitId = ? ORDER BY lines.id`,
    id,
  )
  const planned = plannedGames ?? 1
  // With nothing keyed live to count, the desk goes by what was asked for.
  const isUnkeyed =
    scoring === 'paper' ||
    (plannedGames !== null && lines.every(({ state, source }) => state === 'blank' || source === 'paper'))

  return lines.flatMap(({ state, presence, businessDay, minuteOfDay, number, isLatest, isOnLane }) => {
    const isExpected = presence !== 'left' && (isUnkeyed || Boolean(isOnLane && isLatest))
    const hasOwnPrice = number > planned && minuteOfDay !== null && scoring === 'live'
    const atMs = hasOwnPrice ? startOf(centre, businessDay, minuteOfDay, openedAtMs) : openedAtMs
    const toCome = isExpected && isLatest ? Math.max(0, planned - number) : 0
    return [...(state !== 'blank' || isExpected ? [atMs] : []), ...Array<number>(toCome).fill(openedAtMs)]
  })
}
