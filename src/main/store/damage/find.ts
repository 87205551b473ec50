import type Database from 'better-sqlite3'
import { isUnreadable } from '../faults'
import { blankHistory, versionOf } from '../schema'

export interface Damage {
  readonly code: 'damaged' | 'broken-reference'
  readonly message: string
}

/** Past this many, the rest would tell nobody anything new. */
export const mostProblems = 1000

export interface Definition {
  readonly name: string
  readonly sql: string
}

const definitionsIn = (db: Database.Database): Definition[] =>
  db.prepare<[], Definition>('SELECT name, sql FROM sqlite_schema WHERE sql IS NOT NULL').all()

const bare = (sql: unknown): string => String(sql).replace(/--.*|\s/g, '')

/** The tables, indexes and triggers that are not as the migrations made them, each as it should be. */
export function alteredDefinitions(db: Database.Database): Definition[] {
  const found = new Map(definitionsIn(db).map(({ name, sql }) => [name, bare(sql)]))
  const blank = blankHistory(versionOf(db))
  try {
    return definitionsIn(blank).filter(({ name, sql }) => found.get(name) !== bare(sql))
  } finally {
    blank.close()
  }
}

export const unreadableEntries = 'FROM journal WHERE NOT (json_valid(detail) AND json_valid(changes))'

function* findings(db: Database.Database): Generator<Damage> {
  const damaged = (what: string): Damage => ({ code: 'damaged', message: `The file is damaged: ${what}` })
  const column = (sql: string): unknown[] => db.prepare(sql).pluck().all()
  // Unlike quick_check, this compares every index with its table.
  for (const found of column('PRAGMA integrity_check')) if (found !== 'ok') yield damaged(String(found))
  for (const { name } of alteredDefinitions(db)) yield damaged(`the definition of ${name} has changed.`)
  for (const key of column('SELECT key FROM preferences WHERE NOT json_valid(value)'))
    yield damaged(`the setting ${String(key)} cannot be read.`)
  for (const id of column(`SELECT id ${unreadableEntries}`))
    yield damaged(`entry ${String(id)} of the journal cannot be read.`)
  const broken = db.pragma('foreign_key_check') as { table: string; rowid: number; parent: string }[]
  for (const { table, rowid, parent } of broken)
    yield {
      code: 'broken-reference',
      message: `Row ${rowid} of ${table} refers to a missing row of ${parent}.`,
    }
}

/** All that can be found wrong with a file without knowing how bowling is scored. */
export function damageIn(db: Database.Database): Damage[] {
  const found: Damage[] = []
  try {
    for (const damage of findings(db)) if (found.push(damage) === mostProblems) break
  } catch (error) {
    if (!isUnreadable(error)) throw error
    found.push({ code: 'damaged', message: 'The history file is damaged.' })
  }
  return found
}
