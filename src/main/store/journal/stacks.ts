import type { Store } from '../store'
import type { Table } from './changes'

export type Direction = 'undo' | 'redo'

/** Its changed rows are the stacks whose top may have moved. */
export const stacksTable: Table<{ subject: string; entryId: number }> = { name: 'journalSubjects' }

/** The undo stacks. An entry stands on that of every subject that it touched, such as `squad:12`. */
export function createStacks(store: Store) {
  const subjectsOf = (entryId: number): string[] =>
    store
      .all<{ subject: string }>('SELECT subject FROM journalSubjects WHERE entryId = ?', entryId)
      .map((row) => row.subject)

  function moved(subjects: Iterable<string>): void {
    for (const subject of subjects) {
      const row = { subject, entryId: 0 }
      store.written.rows.push({ table: stacksTable.name, id: 0, before: null, after: row, row })
    }
  }

  const entryAfter = (subject: string, id: number): number | undefined =>
    store.get<{ entryId: number }>(
      'SELECT entryId FROM journalSubjects WHERE subject = ? AND entryId > ? ORDER BY entryId LIMIT 1',
      subject,
      id,
    )?.entryId

  const newestOn = store.remembering((subject: string) =>
    store.get<{ id: number; undone: number }>(
      `SELECT id, undone FROM journalSubjects JOIN journal ON id = entryId
       WHERE subject = ? ORDER BY entryId DESC LIMIT 1`,
      subject,
    ),
  )

  /** The entry at the top of one stack: the newest in force, or the oldest that was undone. */
  function top(subject: string, direction: Direction): number | undefined {
    const newest = newestOn(subject)
    if (!newest?.undone) return direction === 'undo' ? newest?.id : undefined
    const newestInForce = store.get<{ id: number }>(
      `SELECT id FROM journalSubjects JOIN journal ON id = entryId
       WHERE subject = ? AND NOT undone ORDER BY entryId DESC LIMIT 1`,
      subject,
    )?.id
    return direction === 'undo' ? newestInForce : entryAfter(subject, newestInForce ?? 0)
  }

  /** Takes one entry off its stacks, and answers with those. */
  function lift(entryId: number): string[] {
    const subjects = subjectsOf(entryId)
    store.run('DELETE FROM journalSubjects WHERE entryId = ?', entryId)
    moved(subjects)
    return subjects
  }

  /** Takes an undone entry off its stacks, along with every later one, since those built on it. */
  function abandon(entryId: number | undefined): void {
    if (entryId !== undefined) for (const subject of lift(entryId)) abandon(entryAfter(subject, entryId))
  }

  const endRedo = (subject: string): void => abandon(top(subject, 'redo'))

  /** Takes a stack's entries up to this one off every stack, and so whatever lies beneath them there. */
  function settle(subject: string, lastId: number, prunedKind: string | null): void {
    const entries = 'SELECT entryId FROM journalSubjects WHERE subject = @subject AND entryId <= @lastId'
    const values = { subject, lastId }
    const others = store.all<{ subject: string; id: number }>(
      `SELECT subject, max(entryId) AS id FROM journalSubjects
       WHERE entryId IN (${entries}) AND subject <> @subject GROUP BY subject`,
      values,
    )
    store.run(`DELETE FROM journal WHERE kind = @prunedKind AND id IN (${entries})`, {
      ...values,
      prunedKind,
    })
    if (store.run(`DELETE FROM journalSubjects WHERE entryId IN (${entries})`, values).changes > 0)
      moved([subject, ...others.map((other) => other.subject)])
    for (const other of others) settle(other.subject, other.id, prunedKind)
  }

  return {
    subjectsOf,
    moved,
    top,
    lift,
    endRedo,

    push(entryId: number, subjects: ReadonlySet<string>): void {
      for (const subject of subjects) store.run('INSERT INTO journalSubjects VALUES (?, ?)', subject, entryId)
      moved(subjects)
    },

    makeFinal(subject: string, prunedKind: string | null): void {
      if (entryAfter(subject, 0) === undefined) return
      endRedo(subject)
      settle(subject, top(subject, 'undo') ?? 0, prunedKind)
    },

    /** The subjects with this prefix that still have something to undo or redo. */
    openSubjects: (prefix: string): string[] =>
      store
        .all<{ subject: string }>(
          'SELECT DISTINCT subject FROM journalSubjects WHERE subject GLOB ?',
          `${prefix}*`,
        )
        .map((row) => row.subject),
  }
}
