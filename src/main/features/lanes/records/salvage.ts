import { groupBy } from '../../../../shared/lists'
import {
  dropUndo,
  isConstraint,
  putRow,
  withoutDangling,
  type DamagedHistory,
  type Store,
} from '../../../store'
import { nameId } from './names'
import { newerLines, type Reader } from './newer-lines'
import type { GameRow, LineRow, SquadRow, StayRow, VisitRow } from './rows'

export interface Salvage {
  readonly count: number
  /** The lines that may lack balls, or could not be brought over at all. */
  readonly inDoubt: readonly LineRow[]
}

/** A line's place in a visit cannot be read, or its ids mean something else in the restored history. */
class Misfit extends Error {}

/** How many games `salvageGames` would bring over. */
export function countSalvage(restored: Reader | undefined, damaged: DamagedHistory): number {
  let count = 0
  for (const { line } of newerLines(restored, damaged)) if (line.state !== 'blank') count++
  return count
}

/**
 * Brings over every game that can still be read, in a transaction on a history that no desk has open. A game keeps its
 * sheet and its lane, so play goes on. One whose visit cannot be read comes alone, as an imported game does.
 */
export function salvageGames(store: Store, damaged: DamagedHistory): Salvage {
  const stays = groupBy(damaged.rows<StayRow>('stays'), ({ squadId }) => squadId)

  const nameOf = (id: number | null): string | undefined => {
    const text = damaged.get('SELECT text FROM names WHERE id = ?', id)?.text
    return typeof text === 'string' ? text : undefined
  }
  const sameName = (id: number | null): number | null => {
    const text = nameOf(id)
    return text === undefined ? null : nameId(store, text)
  }

  function read<Row>(table: string, id: number | null): Row {
    const row = damaged.get<Row>(`SELECT * FROM ${table} WHERE id = ?`, id)
    if (!row) throw new Misfit()
    return row
  }

  /** `identity` names a column that would be the same if the row under that id is this one. */
  function put<Row extends { id: number }>(table: string, row: Row, ...identity: (keyof Row)[]): void {
    const kept = store.get<Row>(`SELECT * FROM ${table} WHERE id = ?`, row.id)
    if (kept && identity.some((column) => kept[column] !== row[column])) throw new Misfit()
    putRow(store, table, withoutDangling(store, table, row), 'update')
  }

  function putSquad(id: number): SquadRow {
    const squad = read<SquadRow>('squads', id)
    const visit = read<VisitRow>('visits', squad.visitId)
    if (visit.scoring === 'live' && !stays.has(id)) throw new Misfit()
    put('visits', { ...visit, partyNameId: sameName(visit.partyNameId) }, 'businessDay')
    put('squads', { ...squad, teamNameId: sameName(squad.teamNameId) }, 'visitId')
    for (const stay of stays.get(id) ?? []) {
      // Whoever held the lane in the backup had left by then.
      const sql = 'UPDATE stays SET toMs = max(fromMs, ?) WHERE lane = ? AND toMs IS NULL AND id < ?'
      store.run(sql, stay.fromMs, stay.lane, stay.id)
      put('stays', stay, 'squadId')
    }
    return squad
  }

  /** The line with its name, regular and import as the restored history knows them. */
  function adopted(line: LineRow): LineRow {
    const kept = store.get<LineRow>(
      'SELECT * FROM lines WHERE id = ? AND businessDay = ?',
      line.id,
      line.businessDay,
    )
    const regularName = nameOf(
      Number(damaged.get('SELECT nameId FROM regulars WHERE id = ?', line.regularId)?.nameId) || null,
    )
    const regular = store.get<{ id: number }>(
      "SELECT regulars.id FROM regulars JOIN names ON names.id = nameId WHERE text = ? AND status = 'active' ORDER BY regulars.id <> ?",
      regularName ?? null,
      line.regularId,
    )
    return {
      ...line,
      nameId: sameName(line.nameId) ?? kept?.nameId ?? nameId(store, 'Unknown bowler'),
      regularId: regular?.id ?? null,
      importId: kept?.importId ?? null,
    }
  }

  function putInVisit(line: LineRow): void {
    if (line.gameId !== null) {
      const game = read<GameRow>('games', line.gameId)
      if (putSquad(game.squadId).visitId !== line.visitId) throw new Misfit()
      put('games', { ...game, chosenLineId: null }, 'squadId')
    }
    put('lines', adopted(line), 'businessDay', 'visitId')
  }

  /** A line that the backup has keeps its place there. */
  function updateKept(line: LineRow): void {
    const kept = store.get<LineRow>('SELECT * FROM lines WHERE id = ?', line.id)
    if (!kept) throw new Misfit()
    put('lines', { ...adopted(line), gameId: kept.gameId }, 'businessDay', 'visitId')
  }

  /** Does all of it or none. */
  function fits(work: () => void): boolean {
    try {
      // eslint-disable-next-line no-restricted-properties -- a savepoint, on a history that no desk has open
      store.transaction(work)
      return true
    } catch (error) {
      if (error instanceof Misfit || isConstraint(error)) return false
      throw error
    }
  }

  for (const { squadId } of store.all<StayRow>('SELECT squadId FROM stays WHERE toMs IS NULL'))
    fits(() => putSquad(squadId))
  let count = 0
  const alone: LineRow[] = []
  const inDoubt: LineRow[] = []
  for (const { line, isInDoubt } of newerLines(store, damaged)) {
    if (isInDoubt) inDoubt.push(line)
    const isPut = fits(() => putInVisit(line)) || fits(() => updateKept(line))
    if (line.state === 'blank') continue
    if (isPut) count++
    else alone.push(line)
  }
  // These come last, since their new ids could be those of lines still to come.
  for (const line of alone) {
    const row = { ...adopted(line), id: null, visitId: null, gameId: null, importId: null, source: 'import' }
    if (fits(() => putRow(store, 'lines', withoutDangling(store, 'lines', row)))) count++
    else inDoubt.push(line)
  }
  dropUndo(store)
  return { count, inDoubt }
}
