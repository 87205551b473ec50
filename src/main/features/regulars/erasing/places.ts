import type { SqlValue, Store } from '../../../store'
import { inWords } from '../references'
import { holdersIn, type Holder } from './columns'
import type { Eraser } from './eraser'
import { isMadeUp, type Match, type Mentions } from './mentions'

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

/** The rows of a table that are worth looking at. Undefined for all of them. */
export type Among = (table: string) => readonly number[] | undefined

const rowsAmong = (rowIds: ReturnType<Among>): [rows: string, ...values: string[]] =>
  rowIds
    ? ['NOT INDEXED WHERE rowid IN (SELECT value FROM json_each(?))', JSON.stringify(rowIds)]
    : ['WHERE true']

/** The stored names that mention them, by id. */
export function namesMentioning(
  store: Store,
  { needles, matchIn }: Mentions,
  among?: Among,
): Map<number, string> {
  const [rows, ...values] = rowsAmong(among?.('names'))
  const sql = `SELECT id, text FROM names ${rows} AND instr(folded, ?)`
  return new Map(
    needles
      .flatMap((needle) => store.all<{ id: number; text: string }>(sql, ...values, needle))
      .filter(({ text }) => matchIn(text) && !isMadeUp(text))
      .map(({ id, text }) => [id, text]),
  )
}

export function createPlaces(store: Store, erasers: () => readonly Eraser[]) {
  const erasersOf = (table: string): Eraser[] => erasers().filter((each) => each.table.name === table)

  function cellsIn(holder: Holder, mentions: Mentions, names: ReadonlyMap<number, string>, among: Among) {
    const { table, rowKey, nameColumns, textColumns } = holder
    const rowIds = among(table)
    if (rowIds?.length === 0) return []
    const [rows, ...listed] = rowsAmong(rowIds)
    const { only = '1', groupBy = rowKey } = erasersOf(table).find((each) => each.only) ?? {}
    const read = <Value>(column: string, where: string, ...values: SqlValue[]) =>
      store
        .all<{ rowKey: number | string; place: string; value: Value }>(
          `SELECT ${rowKey} AS rowKey, json_array(${groupBy}) AS place, ${column} AS value FROM ${table}
           ${rows} AND ${column} ${where} AND ${only} ORDER BY 1 DESC`,
          ...listed,
          ...values,
        )
        .map((row) => ({ ...row, column }))

    return [
      ...nameColumns
        .flatMap((column) =>
          read<number>(column, 'IN (SELECT value FROM json_each(?))', JSON.stringify([...names.keys()])),
        )
        .map((cell) => ({ ...cell, nameId: cell.value, text: names.get(cell.value) ?? '' })),
      ...textColumns
        .flatMap((column) => read<string>(column, "<> ''"))
        .filter(({ value }) => mentions.mayBeIn(value) && !isJson(value) && mentions.matchIn(value))
        .map((cell) => ({ ...cell, nameId: null, text: cell.value })),
    ]
  }

  return {
    erasersOf,

    /** Every place that mentions them: the whole name first, and in each table the newest. */
    find(mentions: Mentions, among: Among): Found[] {
      const names = namesMentioning(store, mentions, among)
      const found = new Map<string, Found & { match: Match; cells: [Cell, ...Cell[]] }>()
      for (const holder of holdersIn(store)) {
        for (const cell of cellsIn(holder, mentions, names, among)) {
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
