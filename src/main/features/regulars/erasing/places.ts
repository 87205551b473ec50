import { fold } from '../../../../shared/names'
import type { SqlValue, Store } from '../../../store'
import { inWords } from '../references'
import { holdersIn, type Holder } from './columns'
import type { Eraser } from './eraser'
import type { Match, Mentions } from './mentions'

/** Somewhere that a person's name may stand. Only someone who knows them can say whether it is theirs. */
export interface NamePlace {
  readonly key: string
  readonly label: string
  readonly text: string
  readonly about: string
  readonly match: Match
  /** Set where it cannot be erased from here. */
  readonly whyKept: string | null
}

export interface Cell {
  readonly rowKey: number | string
  readonly column: string
  readonly text: string
  /** Null for typed text. */
  readonly nameId: number | null
}

export interface Found {
  readonly key: string
  readonly holder: Holder
  readonly match: Match
  readonly cells: readonly [Cell, ...Cell[]]
}

const isJson = (text: string): boolean => /^(\{".*\}|\[[\d"[{].*\])$/s.test(text)

/** The stored names that mention them, by id. */
export const namesMentioning = (store: Store, { needles, matchIn }: Mentions): Map<number, string> =>
  new Map(
    needles
      .flatMap((needle) =>
        store.all<{ id: number; text: string }>('SELECT id, text FROM names WHERE instr(folded, ?)', needle),
      )
      .filter(({ text }) => matchIn(text) && !/^(Former bowler| Erased name|Bowler) \d+$/.test(text))
      .map(({ id, text }) => [id, text]),
  )

export function createPlaces(store: Store, erasers: () => readonly Eraser[]) {
  const erasersOf = (table: string): Eraser[] => erasers().filter((each) => each.table.name === table)

  function cellsIn(holder: Holder, mentions: Mentions, names: ReadonlyMap<number, string>) {
    const { table, rowKey, nameColumns, textColumns } = holder
    const { only = '1', groupBy = rowKey } = erasersOf(table).find((each) => each.only) ?? {}
    const read = <Value>(column: string, where: string, ...values: SqlValue[]) =>
      store
        .all<{ rowKey: number | string; place: string; value: Value }>(
          `SELECT ${rowKey} AS rowKey, json_array(${groupBy}) AS place, ${column} AS value FROM ${table}
           WHERE ${column} ${where} AND ${only} ORDER BY 1 DESC`,
          ...values,
        )
        .map((row) => ({ ...row, column }))
    const mayMention = (text: string): boolean =>
      mentions.needles.some((needle) => fold(text).includes(needle)) && !isJson(text)

    return [
      ...nameColumns
        .flatMap((column) =>
          read<number>(column, 'IN (SELECT value FROM json_each(?))', JSON.stringify([...names.keys()])),
        )
        .map((cell) => ({ ...cell, nameId: cell.value, text: names.get(cell.value) ?? '' })),
      ...textColumns
        .flatMap((column) => read<string>(column, "<> ''"))
        .filter(({ value }) => mayMention(value) && mentions.matchIn(value))
        .map((cell) => ({ ...cell, nameId: null, text: cell.value })),
    ]
  }

  return {
    erasersOf,

    /** Every place that mentions them: the whole name first, and in each table the newest. */
    find(mentions: Mentions): Found[] {
      const names = namesMentioning(store, mentions)
      const found = new Map<string, Found & { match: Match; cells: [Cell, ...Cell[]] }>()
      for (const holder of holdersIn(store)) {
        for (const cell of cellsIn(holder, mentions, names)) {
          const key = holder.table + cell.place
          const match = mentions.matchIn(cell.text) ?? 'part'
          const known = found.get(key)
          known?.cells.push(cell)
          if (!known) found.set(key, { key, holder, match, cells: [cell] })
          else if (match === 'whole') known.match = match
        }
      }
      return [...found.values()].sort((a, b) => Number(a.match === 'part') - Number(b.match === 'part'))
    },

    shown({ key, holder: { table }, match, cells }: Found): NamePlace {
      const own = erasersOf(table)
      const id = Number(cells[0].rowKey)
      return {
        key,
        match,
        label: own[0]?.label ?? inWords(table).replace(/^./, (letter) => letter.toUpperCase()),
        text: [...new Set(cells.map(({ text }) => text))].join(' · '),
        about: own.map((each) => each.describe?.(id)).find(Boolean) ?? '',
        whyKept: own.map((each) => each.whyKept?.(id)).find(Boolean) ?? null,
      }
    },
  }
}
