import { fold } from '../../../shared/names'
import { refuse, type Turns } from '../../ipc'
import type { Changes, Store, Table } from '../../store'
import { nameId } from '../lanes'

export interface RegularRow {
  id: number
  nameId: number
  status: 'active' | 'merged' | 'erased'
  mergedIntoId: number | null
  phone: string
  cardNumber: string
  division: string
}

export const regularsTable: Table<RegularRow> = { name: 'regulars' }

export interface Regular {
  readonly id: number
  readonly name: string
}

/** With enough to tell two regulars of one name apart. */
export interface ListedRegular extends Regular {
  readonly lastDay: string | null
}

const withNames = 'FROM regulars JOIN names ON names.id = nameId'
const selectActive = `SELECT regulars.id, text AS name ${withNames} WHERE status = 'active'`

/** Finds and adds regulars. Merged and erased ones are found only by `nameOf`. */
export function createDirectory(store: Store) {
  const find = (id: number): Regular | undefined =>
    store.get<Regular>(`${selectActive} AND regulars.id = ?`, id)

  const lastDay = (id: number): string | null =>
    store.get<{ businessDay: string }>(
      `SELECT businessDay FROM visibleLines WHERE regularId = ? ORDER BY businessDay DESC LIMIT 1`,
      id,
    )?.businessDay ?? null

  return {
    find,
    get: (id: number): Regular => find(id) ?? refuse('not-found', 'That bowler is not a regular any more.'),
    list: (): Regular[] => store.all<Regular>(`${selectActive} ORDER BY folded, regulars.id`),

    count: (): number =>
      store.get<{ count: number }>("SELECT count(*) AS count FROM regulars WHERE status = 'active'")?.count ??
      0,

    lineIdsOf: (id: number): number[] =>
      store.all<{ id: number }>('SELECT id FROM lines WHERE regularId = ?', id).map((line) => line.id),

    /** For a command that rewrites their games, which lie on as many pages: it then finds those in memory. */
    *fetchingGames(id: number): Turns {
      store.get('SELECT max(lane) FROM lines WHERE regularId = ?', id)
      yield
    },

    nameOf: (id: number): string =>
      store.get<Regular>(`SELECT text AS name ${withNames} WHERE regulars.id = ?`, id)?.name ?? '',

    /** Everyone of this name, whatever its case and accents. Someone must still say which, if any, is meant. */
    named: (name: string): Regular[] => store.all<Regular>(`${selectActive} AND folded = ?`, fold(name)),

    /** Those with this text in their name; first, those with a word that starts with it. */
    search: (text: string, limit: number): ListedRegular[] =>
      store
        .all<Regular>(
          `${selectActive} AND instr(folded, @text)
           ORDER BY instr(' ' || folded, ' ' || @text) = 0, folded, regulars.id LIMIT @limit`,
          { text: fold(text), limit },
        )
        .map((regular) => ({ ...regular, lastDay: lastDay(regular.id) })),

    /** Adds a regular as part of the caller's action. */
    create(action: Changes, name: string): number {
      if (!name) refuse('bad-input', 'A regular needs a name.')
      return action.insert(regularsTable, { nameId: nameId(store, name) })
    },
  }
}

export type Directory = ReturnType<typeof createDirectory>
