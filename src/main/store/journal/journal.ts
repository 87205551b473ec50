import type { Store } from '../store'
import {
  plainChanges,
  readBefore,
  replay,
  reversed,
  type ChangedRow,
  type Changes,
  type RowChange,
} from './changes'
import { actionKind, kindNamed, type ActionKind, type Detail } from './kinds'
import { createStacks, type Direction } from './stacks'

export type { Direction }

interface About {
  readonly visitId?: number | null
  readonly detail?: Detail
  /** In place of the caller's. */
  readonly managerId?: number
}

/** An action in the making: its writes, and what the journal will say about it. */
export interface Action extends Changes {
  /** Puts the entry on these undo stacks, such as `squad:12`. With none, it is a record only. */
  touch(...subjects: string[]): void
  describe(about: About): void
}

/** Who an entry is put down to. */
export interface Author {
  readonly accountId: number | null
  /** The manager on whose word it was done, if it needed one. */
  readonly managerId: number | null
  /** The lane console that it came from. */
  readonly deviceId: number | null
}

export interface JournalEntry extends Omit<Author, 'managerId'> {
  readonly id: number
  readonly atMs: number
  readonly kind: ActionKind
  readonly visitId: number | null
  readonly detail: Detail
  readonly changes: readonly RowChange[]
}

/** An action that the present write has done, undone or redone, with the rows that this changed. */
export interface Step extends Pick<JournalEntry, 'atMs' | 'kind' | 'visitId' | 'detail'> {
  readonly direction: Direction | 'do'
  readonly rows: readonly ChangedRow[]
}

/** What stands in the way of an undo or a redo: a later entry on one of its stacks, or a table's rows. */
export type Obstacle =
  { readonly subject: string; readonly entry: JournalEntry | undefined } | { readonly table: string }

/** The write that the journal is serving. */
export interface JournalHooks {
  now(): number
  author(): Author
  /** May refuse. */
  beforeStep?(entry: JournalEntry, direction: Direction): void
  /** `entryId` is the entry that was added for it, if one was. */
  afterStep?(step: Step, entryId: number | null): void
}

type Row = Omit<JournalEntry, 'kind' | 'detail' | 'changes'> & Record<'kind' | 'detail' | 'changes', string>

const parsed = (row: Row): JournalEntry => ({
  ...row,
  kind: kindNamed(row.kind),
  detail: JSON.parse(row.detail) as Detail,
  changes: JSON.parse(row.changes) as RowChange[],
})

const stepKind = (direction: Direction, verb: string): ActionKind =>
  actionKind(direction, {
    role: 'anyone',
    describe: ({ kind }) => `${verb}: ${String(kind).replaceAll('-', ' ')}`,
  })

const stepKinds = { undo: stepKind('undo', 'undid'), redo: stepKind('redo', 'redid') }

/** The record of every action, and undo that survives a restart. Use it inside a transaction. */
export function createJournal(store: Store, hooks: JournalHooks) {
  const stacks = createStacks(store)
  const changes = plainChanges(store)

  /** Its changes are read when they are first wanted. They can run to a megabyte, and a lane's view never wants them. */
  function find(id: number | undefined): JournalEntry | undefined {
    const sql = 'SELECT id, atMs, accountId, deviceId, kind, visitId, detail FROM journal WHERE id = ?'
    const row = id === undefined ? undefined : store.get<Omit<Row, 'changes'>>(sql, id)
    let read: RowChange[] | undefined
    return (
      row && {
        ...row,
        kind: kindNamed(row.kind),
        detail: JSON.parse(row.detail) as Detail,
        get changes() {
          const stored = (): Row => store.get<Row>('SELECT changes FROM journal WHERE id = ?', row.id) as Row
          return (read ??= JSON.parse(stored().changes) as RowChange[])
        },
      }
    )
  }

  function add(kind: ActionKind, about: About, rows: readonly RowChange[]): number {
    const { accountId, managerId, deviceId } = hooks.author()
    const { lastInsertRowid } = store.run(
      `INSERT INTO journal (atMs, accountId, managerId, deviceId, kind, visitId, detail, changes)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
      hooks.now(),
      accountId,
      about.managerId ?? managerId,
      deviceId,
      kind.name,
      about.visitId ?? null,
      JSON.stringify(about.detail ?? {}),
      JSON.stringify(rows.map(({ table, id, before, after }) => ({ table, id, before, after }))),
    )
    return Number(lastInsertRowid)
  }

  function replayEntry(entry: JournalEntry, direction: Direction): Obstacle | null {
    const { id, kind, visitId } = entry
    hooks.beforeStep?.(entry, direction)
    const from = store.written.rows.length
    for (const change of direction === 'undo' ? reversed(entry.changes) : entry.changes) {
      if (!replay(store, change)) return { table: change.table }
    }
    const rows = store.written.rows.slice(from)
    store.run('UPDATE journal SET undone = ? WHERE id = ?', direction === 'undo' ? 1 : 0, id)
    stacks.moved(stacks.subjectsOf(id))
    // Whoever takes back what needed a member of staff is put on record too.
    const detail = { entryId: id, kind: kind.name }
    const recordId = kind.role === 'anyone' ? null : add(stepKinds[direction], { visitId, detail }, [])
    hooks.afterStep?.({ ...entry, direction, rows }, recordId)
    return null
  }

  return {
    openSubjects: stacks.openSubjects,

    /** Runs one user action, and writes its one entry. */
    record<Result>(kind: ActionKind, work: (action: Action) => Result): Result {
      const rows: ChangedRow[] = []
      const subjects = new Set<string>()
      let about: About = {}
      function kept<Outcome>(write: () => Outcome): Outcome {
        const from = store.written.rows.length
        const outcome = write()
        rows.push(...store.written.rows.slice(from))
        return outcome
      }
      const result = work({
        insert: (table, row) => kept(() => changes.insert(table, row)),
        update: (table, id, patch) => kept(() => changes.update(table, id, patch)),
        remove: (table, id) => kept(() => changes.remove(table, id)),
        touch: (...touched) => touched.forEach((subject) => subjects.add(subject)),
        describe: (more) => (about = { ...about, ...more }),
      })
      if (rows.length === 0 && subjects.size > 0) return result
      subjects.forEach(stacks.endRedo)
      const { visitId = null, detail = {} } = about
      const id = add(kind, about, rows)
      stacks.push(id, subjects)
      hooks.afterStep?.({ direction: 'do', atMs: hooks.now(), kind, visitId, detail, rows }, id)
      return result
    },

    /** What undo or redo would act on, across these stacks. */
    next(subjects: readonly string[], direction: Direction): JournalEntry | undefined {
      const ids = subjects.flatMap((subject) => stacks.top(subject, direction) ?? [])
      return ids.length === 0 ? undefined : find(direction === 'undo' ? Math.max(...ids) : Math.min(...ids))
    },

    /** When the newest entry in force on a stack was made. Unlike `next`, it does not read the entry's changes. */
    touchedMs: (subject: string): number | undefined =>
      store.get<{ atMs: number }>(
        'SELECT atMs FROM journal WHERE id = ?',
        stacks.top(subject, 'undo') ?? null,
      )?.atMs,

    /** The entries of these kinds that are in force on these stacks, newest first. */
    *inForce(subjects: readonly string[], ...kinds: ActionKind[]): Generator<JournalEntry> {
      const rows = store.all<Row>(
        `SELECT DISTINCT journal.* FROM journalSubjects JOIN journal ON id = entryId
         WHERE subject IN (SELECT value FROM json_each(?)) AND kind IN (SELECT value FROM json_each(?))
           AND NOT undone ORDER BY id DESC`,
        JSON.stringify(subjects),
        JSON.stringify(kinds.map(({ name }) => name)),
      )
      for (const row of rows) yield parsed(row)
    },

    /** Undoes or redoes an entry that tops all its stacks. Given an obstacle, the caller must refuse. */
    step(entry: JournalEntry, direction: Direction): Obstacle | null {
      const subject = stacks.subjectsOf(entry.id).find((each) => stacks.top(each, direction) !== entry.id)
      if (!subject) return replayEntry(entry, direction)
      return { subject, entry: find(stacks.top(subject, 'undo')) }
    },

    /** Undoes an entry that may lie beneath others, if its own columns are unchanged. From there it has no redo. */
    takeBack(entry: JournalEntry): Obstacle | null {
      const subjects = stacks.subjectsOf(entry.id)
      if (subjects.every((subject) => stacks.top(subject, 'undo') === entry.id))
        return replayEntry(entry, 'undo')
      subjects.forEach(stacks.endRedo)
      const obstacle = replayEntry(entry, 'undo')
      stacks.lift(entry.id)
      return obstacle
    },

    /** Ends undo for everything that touched the subject or lies beneath it, and prunes those of one kind. */
    makeFinal: (subject: string, pruned?: ActionKind): void =>
      stacks.makeFinal(subject, pruned?.name ?? null),

    /** Reads the history as it was before these steps of the present write. */
    before: <Result>(steps: readonly Step[], read: () => Result): Result =>
      readBefore(
        store,
        steps.flatMap(({ rows }) => rows),
        read,
      ),

    /** For entries of the present write that have turned out to need a manager. */
    countersign(entryIds: readonly number[], managerId: number): void {
      for (const id of entryIds) store.run('UPDATE journal SET managerId = ? WHERE id = ?', managerId, id)
    },

    corrections(visitId: number): JournalEntry[] {
      const sql = "SELECT * FROM journal WHERE kind = 'correction' AND visitId = ? AND NOT undone ORDER BY id"
      return store.all<Row>(sql, visitId).map(parsed)
    },

    /** Changes what these entries remember of typed text, for erasing a person. `mayHold` is given their JSON. */
    rewriteTexts(
      entryIds: readonly number[],
      mayHold: (changes: string) => boolean,
      rewritten: (cell: { table: string; id: number; column: string }, text: string) => string,
    ): void {
      const sql = "SELECT * FROM journal WHERE id IN (SELECT value FROM json_each(?)) AND kind <> 'ball'"
      for (const row of store.all<Row>(sql, JSON.stringify(entryIds))) {
        if (!mayHold(row.changes)) continue
        const { changes } = parsed(row)
        for (const { table, id, before, after } of changes) {
          for (const columns of [before ?? {}, after ?? {}]) {
            for (const [column, value] of Object.entries(columns))
              if (typeof value === 'string') columns[column] = rewritten({ table, id, column }, value)
          }
        }
        store.run('UPDATE journal SET changes = ? WHERE id = ?', JSON.stringify(changes), row.id)
      }
    },

    /** For a history that was made up rather than keyed in. */
    clear(): void {
      store.run('DELETE FROM journalSubjects')
      store.run('DELETE FROM journal')
    },
  }
}

export type Journal = ReturnType<typeof createJournal>
