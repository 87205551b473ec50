import { z } from 'zod'
import { id } from '../../../../shared/inputs'
import { attendant, job, manager, pauseCall, refuse, type Services } from '../../../ipc'
import { isConstraint } from '../../../store'
import { eraseName, nameId, type Lanes } from '../../lanes'
import type { Directory } from '../directory'
import { kinds } from '../kinds'
import { regularSubject } from '../merging'
import { referencesTo } from '../references'
import { holdersIn } from './columns'
import type { Eraser } from './eraser'
import type { Match } from './mentions'
import { ownErasers } from './own-erasers'
import { idsFor, profiles, type Person } from './person'
import { createPlaces, namesMentioning, type Among, type Found, type NamePlace } from './places'
import { createSearching } from './searching'

export type { Eraser, NamePlace }

/** The places that were not erased, by their keys. */
export interface Erased {
  readonly erasedCount: number
  readonly left: Readonly<Record<Match, readonly string[]>>
}

const mostListed = 1000
const placesAtOnce = 100

const ownVisits = 'SELECT visitId FROM lines WHERE regularId = @regularId'

/**
 * Takes a person's names out of the history for good. Their scores and league places stay, under a stand-in.
 * All of it is written past the journal, which would keep the way back.
 */
export function createErasing(
  services: Services,
  lanes: Lanes,
  regulars: Directory,
  otherErasers: () => readonly Eraser[],
) {
  const { store, journal, commands, unjournalled } = services
  // From the start, since SQLite would otherwise leave copies of a name behind whenever it moves one.
  store.db.pragma('secure_delete = ON')
  const erasers = (): Eraser[] => [...ownErasers(store), ...otherErasers()]
  const { find, shown, erasersOf } = createPlaces(store, erasers)

  const only = (): Record<string, string> =>
    Object.fromEntries(erasers().flatMap(({ table, only }) => (only ? [[table.name, only]] : [])))
  const searching = createSearching(store)
  const ids = (sql: string, regularId: number): number[] => idsFor(store, sql, regularId)

  /** The rows that refer to them, or that an owner says are theirs, by table. */
  function rowsOf({ regularId }: Person): [table: string, ids: number[]][] {
    const withIds = referencesTo(store, 'regulars').filter(({ table, hasId }) => hasId && table !== 'lines')
    return [
      ['regulars', [regularId]],
      ...withIds.map(({ table, column }): [string, number[]] => [
        table,
        ids(`SELECT id FROM ${table} WHERE ${column} IN (${profiles})`, regularId),
      ]),
      ...erasers().map(({ table, rowsOf }): [string, number[]] => [table.name, rowsOf?.(regularId) ?? []]),
    ]
  }

  /** What needs no asking: their own rows, and a party of their own that has just their name. */
  function isSurelyTheirs(person: Person, ownRows = rowsOf(person)): (found: Found) => boolean {
    const visits: [string, number[]] = [
      'visits',
      ids(`SELECT visitId AS id FROM (${ownVisits})`, person.regularId),
    ]
    const own = new Set([...ownRows, visits].flatMap(([table, rows]) => rows.map((id) => `${table} ${id}`)))
    return ({ holder, cells }) =>
      cells.every(
        ({ rowKey, nameId }) =>
          own.has(`${holder.table} ${rowKey}`) && (nameId === null || person.nameIds.includes(nameId)),
      )
  }

  const othersPlaces = (person: Person, among: Among): Found[] =>
    store.snapshot(() => {
      const isTheirs = isSurelyTheirs(person)
      return find(person.mentions, among).filter((each) => !isTheirs(each))
    })

  const clear = (table: string, id: number): void => erasersOf(table).forEach((each) => each.clear?.(id))

  /** Writes in its owner's table, as the schema's own cascade would. */
  function replaceIn(found: Found, { standIn, mentions }: Person): void {
    const { table, rowKey: keySql, hasId } = found.holder
    try {
      for (const { rowKey, column, text, nameId: known } of found.cells) {
        const value = known === null ? mentions.without(text, standIn) : nameId(store, standIn)
        if (hasId) unjournalled.update<{ id: number }>({ name: table }, Number(rowKey), { [column]: value })
        else store.run(`UPDATE ${table} SET ${column} = ? WHERE ${keySql} = ?`, value, rowKey)
      }
    } catch (error) {
      if (!isConstraint(error)) throw error
      const { label, text } = shown(found)
      refuse('cannot-erase', `“${text}” cannot be changed (${label}). Untick it, or rename it there first.`)
    }
  }

  /** The journal keeps what typed text used to say. A row that stays as it is keeps its undo. */
  function eraseFromJournal(
    person: Person,
    erased: readonly Found[],
    kept: readonly Found[],
    among: Among,
  ): void {
    const rowsIn = (found: readonly Found[]): Set<string> =>
      new Set(found.flatMap(({ holder, cells }) => cells.map(({ rowKey }) => `${holder.table} ${rowKey}`)))
    const [erasedRows, keptRows] = [rowsIn(erased), rowsIn(kept)]
    const typed = new Map(holdersIn(store).map(({ table, textColumns }) => [table, textColumns]))
    const { mayBeIn, matchIn, without } = person.mentions
    journal.rewriteTexts(among('journal') ?? [], mayBeIn, ({ table, id, column }, text) => {
      const row = `${table} ${id}`
      const isTheirs = erasedRows.has(row) || (!keptRows.has(row) && matchIn(text) === 'whole')
      return isTheirs && typed.get(table)?.includes(column) ? without(text, person.standIn) : text
    })
  }

  /** Names that nothing uses any more, which only the journal could bring back. */
  function eraseUnusedNames({ nameIds, mentions }: Person, erased: readonly Found[], among: Among): void {
    const replaced = erased.flatMap(({ cells }) => cells.flatMap((cell) => cell.nameId ?? []))
    const whole = [...namesMentioning(store, mentions, among)].filter(
      ([, text]) => mentions.matchIn(text) === 'whole',
    )
    const references = referencesTo(store, 'names')
    for (const id of new Set([...nameIds, ...replaced, ...whole.map(([id]) => id)])) {
      if (
        !references.some(({ table, column }) => store.get(`SELECT 1 FROM ${table} WHERE ${column} = ?`, id))
      )
        eraseName(store, id)
    }
  }

  function requireOffLanes(regularId: number): void {
    const [lane] = ids(
      `SELECT lane AS id FROM stays CROSS JOIN squads ON squads.id = squadId
       WHERE toMs IS NULL AND +visitId IN (${ownVisits})`,
      regularId,
    )
    if (lane) refuse('visit-open', `${regulars.nameOf(regularId)} is on lane ${lane}. Close the lane first.`)
  }

  function erase(person: Person, ticked: readonly string[], among: Among): Erased {
    const { regularId } = person
    requireOffLanes(regularId)
    const found = find(person.mentions, among)
    const chosen = found.filter((each) => ticked.includes(each.key) && !shown(each).whyKept)
    if (chosen.length < new Set(ticked).size)
      refuse('changed', 'The places have changed since they were listed. Look again.')
    const ownRows = rowsOf(person)
    const erased = [...new Set([...found.filter(isSurelyTheirs(person, ownRows)), ...chosen])]
    for (const each of erased) replaceIn(each, person)
    for (const { holder, cells } of chosen)
      for (const { rowKey } of cells) clear(holder.table, Number(rowKey))
    for (const [table, rows] of ownRows) for (const id of rows) clear(table, id)

    const standInId = nameId(store, person.standIn)
    store.run(
      `UPDATE regulars SET nameId = @standInId, status = 'erased', phone = '', cardNumber = '', division = ''
      WHERE id IN (${profiles})`,
      {
        regularId,
        standInId,
      },
    )
    lanes.lines.eraseRegular(regularId, standInId)

    // Looked for afresh, so that the report says what is so.
    const left = find(person.mentions, among)
    eraseFromJournal(person, erased, left, among)
    eraseUnusedNames(person, erased, among)
    commands.forgetAnswers()
    for (const each of person.profileIds) journal.makeFinal(regularSubject(each))
    const keysOf = (wanted: Match): string[] =>
      left.flatMap(({ key, match }) => (match === wanted ? key : []))
    return { erasedCount: chosen.length, left: { whole: keysOf('whole'), part: keysOf('part') } }
  }

  const pause = (): Promise<void> => pauseCall(() => store.db.open)

  /** The log still holds the pages as they were. Closing the history empties it too. A failure here does not undo the erasing. */
  function emptyLog(): void {
    try {
      if (store.db.open) store.db.pragma('wal_checkpoint(TRUNCATE)')
    } catch (error) {
      services.shell.logError('emptying the log', error)
    }
  }

  return {
    /** Where their name may stand, apart from what is surely theirs. */
    places: job({
      input: z.object({ regularId: id }),
      access: attendant,
      async run({ regularId }) {
        const found = await searching({ regularId, inJournal: false, only: only() }, othersPlaces)
        const places: NamePlace[] = []
        for (const each of found.slice(0, mostListed)) {
          if (places.length % placesAtOnce === 0) await pause()
          places.push(shown(each))
        }
        return { places, count: found.length }
      },
    }),

    /** The search may take a while. The erasing itself is one write, so that it is never half done. */
    erase: job({
      input: z.object({ regularId: id, places: z.array(z.string()).max(mostListed).default([]) }),
      access: manager,
      async run({ regularId, places }, caller) {
        requireOffLanes(regularId)
        regulars.get(regularId)
        while (services.write(caller, commands.forgetOldAnswers)) await pause()
        const write = (person: Person, among: Among): Erased =>
          services.write(caller, () =>
            journal.record(kinds.erase, (action) => {
              action.describe({ detail: { regularId } })
              return erase(person, places, among)
            }),
          )
        const erased = await searching({ regularId, inJournal: true, only: only() }, write, othersPlaces)
        emptyLog()
        return erased
      },
    }),
  }
}
