import type { Store } from '../../../store'
import { countsAsKnown, gameKey, isErased, openDuplicates, type LineContent } from './duplicates'

/** A regular, under the name that their games carry. */
export interface Person {
  readonly regularId: number
  readonly name: string
}

export const personOf = (store: Store, regularId: number): Person | undefined =>
  store.get<Person>(
    'SELECT regulars.id AS regularId, text AS name FROM regulars JOIN names ON names.id = nameId WHERE regulars.id = ?',
    regularId,
  )

/** The games of erased regulars, as their files had them. */
function erasedGames(store: Store) {
  const sql = `SELECT regulars.id AS regularId, minuteOfDay, lane, format, coalesce(origins.businessDay, lines.businessDay) AS businessDay,
      coalesce(origins.balls, lines.balls) AS balls, coalesce(origins.total, lines.total) AS total
    FROM regulars CROSS JOIN lines ON lines.nameId = regulars.nameId LEFT JOIN origins ON lineId = lines.id
    WHERE ${isErased} AND ${countsAsKnown}`
  const bowlersOf = new Map<string, Set<number>>()
  const bowlersOn = new Map<string, Set<number>>()
  for (const game of store.all<LineContent & { regularId: number }>(sql)) {
    bowlersOf.set(gameKey(game), (bowlersOf.get(gameKey(game)) ?? new Set<number>()).add(game.regularId))
    bowlersOn.set(
      game.businessDay,
      (bowlersOn.get(game.businessDay) ?? new Set<number>()).add(game.regularId),
    )
  }
  return { bowlersOf, bowlersOn }
}

/** How one name's unknown games compare with one erased regular's, on the days that both bowled. */
interface Likeness {
  games: number
  readonly same: LineContent[]
}

/**
 * The names in a file that mean an erased regular. Nothing of their name is kept, not even a hash, so
 * they are known by their games: most of those under the name, on the days that they bowled, are theirs.
 * The file is read only if somebody has been erased.
 */
export function erasedIn(store: Store, games: Iterable<LineContent>): Map<string, Person> {
  const { bowlersOf, bowlersOn } = erasedGames(store)
  const erased = new Map<string, Person>()
  if (bowlersOn.size === 0) return erased
  const byName = new Map<string, Map<number, Likeness>>()
  const knownDays = new Set<string>()
  const duplicates = openDuplicates(store)
  try {
    for (const game of games) {
      const candidates = bowlersOn.get(game.businessDay)
      if (!candidates) continue
      if (duplicates.pair(game)) {
        knownDays.add(game.businessDay)
        continue
      }
      const likenesses = byName.get(game.name) ?? new Map<number, Likeness>()
      byName.set(game.name, likenesses)
      for (const regularId of candidates) {
        const likeness = likenesses.get(regularId) ?? { games: 0, same: [] }
        likenesses.set(regularId, likeness)
        likeness.games++
        if (bowlersOf.get(gameKey(game))?.has(regularId)) likeness.same.push(game)
      }
    }
  } finally {
    duplicates.close()
  }
  // One equal total can be chance, unless the rest of that day's file is known too, or there is no rest.
  const isTelling = ({ balls, businessDay }: LineContent): boolean =>
    balls !== '' || knownDays.has(businessDay) || byName.size === 1
  for (const [name, likenesses] of byName) {
    const [regularId] =
      [...likenesses]
        .filter(([, { games, same }]) => same.length > games / 2 && (same.length > 1 || same.some(isTelling)))
        .sort(([, one], [, other]) => other.same.length - one.same.length)[0] ?? []
    const person = regularId && personOf(store, regularId)
    if (person) erased.set(name, person)
  }
  return erased
}
