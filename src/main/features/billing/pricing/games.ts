import { addDays, instantOn, minuteMs, type InZone } from '../../../../shared/time'
import type { Store } from '../../../store'
import type { LineRow, Visit } from '../../lanes'
import { payerOf, type PeopleOnLine } from './people'

type Line = Pick<LineRow, 'id' | 'state' | 'presence' | 'source' | 'businessDay' | 'minuteOfDay'> & {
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

type Counted = Pick<Visit, 'id' | 'plannedGames' | 'scoring'>

/** With nothing keyed live to count, the desk goes by what was asked for. */
export const isUnkeyed = (store: Store, { id, scoring }: Counted): boolean =>
  scoring === 'paper' ||
  !store.get("SELECT 1 FROM lines WHERE visitId = ? AND state <> 'blank' AND source <> 'paper'", id)

/**
 * Each game that a visit is charged for, in the order of play, with the moment whose price it takes.
 * Games that were asked for at the opening take the opening's price. A further game takes that of its own start.
 */
export function chargedGames(
  store: Store,
  centre: InZone,
  visit: Counted,
  openedAtMs: number,
  bowledBy: readonly PeopleOnLine[],
): { bowlerNo: number; atMs: number }[] {
  const lines = store.all<Line>(
    `SELECT lines.id, state, presence, source, businessDay, minuteOfDay, number,
       number = (SELECT max(number) FROM games AS own WHERE own.squadId = games.squadId) AS isLatest,
       EXISTS (SELECT 1 FROM stays WHERE stays.squadId = games.squadId AND toMs IS NULL) AS isOnLane
     FROM lines JOIN games ON games.id = gameId WHERE visitId = ? ORDER BY lines.id`,
    visit.id,
  )
  const planned = visit.plannedGames ?? 1
  const peopleOf = new Map(bowledBy.map(({ id, people }) => [id, people]))
  const goesByPlan = isUnkeyed(store, visit)

  return lines
    .flatMap(({ id, state, presence, businessDay, minuteOfDay, number, isLatest, isOnLane }) => {
      const isExpected = presence !== 'left' && (goesByPlan || Boolean(isOnLane && isLatest))
      const hasOwnPrice = number > planned && minuteOfDay !== null && visit.scoring === 'live'
      const atMs = hasOwnPrice ? startOf(centre, businessDay, minuteOfDay, openedAtMs) : openedAtMs
      const toCome = isExpected && isLatest ? Math.max(0, planned - number) : 0
      const numbers = [
        ...(state !== 'blank' || isExpected ? [number] : []),
        ...Array.from({ length: toCome }, (_, later) => number + later + 1),
      ]
      return numbers.flatMap((number) => {
        const payer = payerOf(peopleOf.get(id) ?? [], number)
        return payer ? { bowlerNo: payer.bowlerNo, atMs, number } : []
      })
    })
    .sort((a, b) => a.number - b.number)
}
