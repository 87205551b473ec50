import { fold } from '../../../../shared/names'
import type { Store } from '../../../store'

/** A name in the file that may be a regular's. Only the user can say that they are one person. */
export interface NameMatch {
  readonly name: string
  readonly games: number
  readonly regulars: readonly { readonly id: number; readonly name: string; readonly games: number }[]
  /** The regular whom this file's earlier games under the name were given to. */
  readonly earlierId: number | null
}

/** `Ruiz, María` and `maria ruiz` are one spelling. */
const spelling = (name: string): string => fold(name).replace(/^([^,]+), *([^,]+)$/, '$2 $1')

/** No file makes the counts grow without end. */
const mostNames = 50_000

export function nameMatcher(store: Store) {
  const sql = `SELECT regulars.id, text AS name FROM regulars JOIN names ON names.id = nameId WHERE status = 'active'`
  const byId = new Map(store.all<{ id: number; name: string }>(sql).map((regular) => [regular.id, regular]))
  const bySpelling = new Map<string, number[]>()
  for (const { id, name } of byId.values())
    bySpelling.set(spelling(name), [...(bySpelling.get(spelling(name)) ?? []), id])
  const gamesOf = (id: number): number =>
    store.get<{ games: number }>('SELECT count(*) AS games FROM visibleLines WHERE regularId = ?', id)
      ?.games ?? 0
  const newGames = new Map<string, number>()
  const earlier = new Map<string, number>()

  return {
    /** Counts a new game. */
    count(name: string): void {
      const games = newGames.get(name)
      if (games || (byId.size > 0 && newGames.size < mostNames)) newGames.set(name, (games ?? 0) + 1)
    },

    /** Notes whose a game under this name has become. */
    link(name: string, regularId: number | null): void {
      if (regularId !== null && byId.has(regularId)) earlier.set(name, regularId)
    },

    matches: (): NameMatch[] =>
      [...newGames]
        .flatMap(([name, games]) => {
          const earlierId = earlier.get(name) ?? null
          const ids = new Set([...(earlierId ? [earlierId] : []), ...(bySpelling.get(spelling(name)) ?? [])])
          const regulars = [...ids].map((id) => ({ id, name: byId.get(id)?.name ?? '', games: gamesOf(id) }))
          return regulars.length > 0 ? [{ name, games, regulars, earlierId }] : []
        })
        .sort((one, other) => one.name.localeCompare(other.name)),
  }
}
