import { replay, reversed, trackChanges, type Changes, type RowChange } from './changes'
import type { Store } from './store'

/** What an action was, in ids and numbers. */
export type Detail = Readonly<Record<string, number | string | null>>

/** An action in the making: its writes, and what the journal will say about it. */
export interface Action extends Changes {
  /** Puts the entry on these undo stacks, such as `squad:12`. With none, it is a record only. */
  touch(...subjects: string[]): void
  describe(about: { kind?: string; visitId?: number; detail?: Detail }): void
}

export interface JournalEntry {
  readonly id: number
  readonly atMs: number
  readonly accountId: number | null
  readonly kind: string
  readonly visitId: number | null
  readonly detail: Detail
  readonly changes: readonly RowChange[]
}

type Row = Omit<JournalEntry, 'detail' | 'changes'> & { detail: string; changes: string }

export type Direction = 'undo' | 'redo'

type Guard = (entry: JournalEntry, direction: Direction) => void

const parsed = (row: Row): JournalEntry => ({
  ...row,
  detail: JSON.parse(row.detail) as Detail,
  changes: JSON.parse(row.changes) as RowChange[],
})

/** The record of every action, and undo that survives a restart. Use it inside a transaction. */
export function createJournal(
  store: Store,
  now: () => number,
  accountId: () => number | null,
  managerId: () => number | null = () => null,
) {
  const guards: Guard[] = []

  const subjectsOf = (entryId: number): string[] =>
    store
      .all<{ subject: string }>('SELECT subject FROM journalSubjects WHERE entryId = ?', entryId)
      .map((row) => row.subject)

  /** The entry at the top of one stack: the newest in force, or the oldest that was undone. */
  function top(subject: string, direction: Direction): number | undefined {
    const newestInForce = store.get<{ id: number }>(
      `SELECT id FROM journalSubjects JOIN journal ON id = entryId
       WHERE subject = ? AND NOT undone ORDER BY entryId DESC LIMIT 1`,
      subject,
    )?.id
    return direction === 'undo' ? newestInForce : entryAfter(subject, newestInForce ?? 0)
  }

  const entryAfter = (subject: string, id: number): number | undefined =>
    store.get<{ entryId: number }>(
      'SELECT entryId FROM journalSubjects WHERE subject = ? AND entryId > ? ORDER BY entryId LIMIT 1',
      subject,
      id,
    )?.entryId

  /** Takes an undone entry off its stacks, along with every later one, since those built on it. */
  function abandon(entryId: number | undefined): void {
    if (entryId === undefined) return
    const subjects = subjectsOf(entryId)
    store.run('DELETE FROM journalSubjects WHERE entryId = ?', entryId)
    for (const subject of subjects) abandon(entryAfter(subject, entryId))
  }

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
    store.run(`DELETE FROM journalSubjects WHERE entryId IN (${entries})`, values)
    for (const other of others) settle(other.subject, other.id, prunedKind)
  }

  return {
    subjectsOf,

    /** Lets a feature refuse an undo or a redo that would break a rule of its own. */
    guard: (check: Guard): void => void guards.push(check),

    /** Runs one user action, and writes its one entry. */
    record<Result>(kind: string, work: (action: Action) => Result): Result {
      const made: RowChange[] = []
      const subjects = new Set<string>()
      let about: Parameters<Action['describe']>[0] = { kind }
      const result = work({
        ...trackChanges(store, made),
        touch: (...touched) => touched.forEach((subject) => subjects.add(subject)),
        describe: (more) => (about = { ...about, ...more }),
      })
      if (made.length === 0 && subjects.size > 0) return result
      for (const subject of subjects) abandon(top(subject, 'redo'))
      const { lastInsertRowid } = store.run(
        `INSERT INTO journal (atMs, accountId, managerId, kind, visitId, detail, changes)
         VALUES (?, ?, ?, ?, ?, ?, ?)`,
        now(),
        accountId(),
        managerId(),
        about.kind ?? kind,
        about.visitId ?? null,
        JSON.stringify(about.detail ?? {}),
        JSON.stringify(made),
      )
      for (const subject of subjects) {
        store.run('INSERT INTO journalSubjects VALUES (?, ?)', subject, Number(lastInsertRowid))
      }
      return result
    },

    /** What undo or redo would act on, across these stacks. */
    next(subjects: readonly string[], direction: Direction): JournalEntry | undefined {
      const ids = subjects.flatMap((subject) => top(subject, direction) ?? [])
      if (ids.length === 0) return undefined
      const id = direction === 'undo' ? Math.max(...ids) : Math.min(...ids)
      const row = store.get<Row>('SELECT * FROM journal WHERE id = ?', id)
      return row && parsed(row)
    },

    /**
     * Undoes or redoes an entry, and returns null. If something is in the way it returns that
     * subject or table instead, and the caller must roll back.
     */
    step(entry: JournalEntry, direction: Direction): string | null {
      const busy = subjectsOf(entry.id).find((subject) => top(subject, direction) !== entry.id)
      if (busy) return busy
      for (const guard of guards) guard(entry, direction)
      for (const change of direction === 'undo' ? reversed(entry.changes) : entry.changes) {
        if (!replay(store, change)) return change.table
      }
      store.run('UPDATE journal SET undone = ? WHERE id = ?', direction === 'undo' ? 1 : 0, entry.id)
      return null
    },

    /** The subjects with this prefix that still have something to undo or redo. */
    openSubjects(prefix: string): string[] {
      return store
        .all<{ subject: string }>(
          'SELECT DISTINCT subject FROM journalSubjects WHERE subject GLOB ?',
          `${prefix}*`,
        )
        .map((row) => row.subject)
    },

    /** Ends undo for everything that touched the subject or lies beneath it, and prunes those of one kind. */
    makeFinal(subject: string, prunedKind?: string): void {
      abandon(top(subject, 'redo'))
      settle(subject, top(subject, 'undo') ?? 0, prunedKind ?? null)
    },

    corrections(visitId: number): JournalEntry[] {
      const sql = "SELECT * FROM journal WHERE kind = 'correction' AND visitId = ? AND NOT undone ORDER BY id"
      return store.all<Row>(sql, visitId).map(parsed)
    },
  }
}

export type Journal = ReturnType<typeof createJournal>
