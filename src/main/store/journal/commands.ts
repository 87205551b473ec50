import { dayMs, hourMs } from '../../../shared/time'
import type { Store } from '../store'

/** Longer than any device goes on sending a command again. */
const keptForMs = 2 * dayMs

/** A whole day's can fall due together. Each command then takes away this many, until none is left. */
const prunedAtOnce = 300
const forgottenAtOnce = 1000

/** The answers that commands have had, by the commands' ids. Use it inside a transaction. */
export function createCommandLog(store: Store, now: () => number) {
  let prunedAtMs = -Infinity

  return {
    find(id: string): { name: string; value: unknown } | undefined {
      const row = store.get<{ name: string; answer: string | null }>(
        'SELECT name, answer FROM commands WHERE id = ?',
        id,
      )
      return row && { name: row.name, value: row.answer === null ? undefined : JSON.parse(row.answer) }
    },

    add(id: string, name: string, value: unknown): void {
      const atMs = now()
      if (Math.abs(atMs - prunedAtMs) > hourMs) {
        const sql = `DELETE FROM commands WHERE id IN (SELECT id FROM commands WHERE atMs < ? LIMIT ${prunedAtOnce})`
        if (store.run(sql, atMs - keptForMs).changes < prunedAtOnce) prunedAtMs = atMs
      }
      store.run('INSERT INTO commands VALUES (?, ?, ?, ?)', id, name, atMs, JSON.stringify(value) ?? null)
    },

    /** A few of those that are over an hour old, ahead of `forgetAnswers`. Answers with whether there are more. */
    forgetOldAnswers(): boolean {
      const sql = `UPDATE commands SET answer = NULL
        WHERE id IN (SELECT id FROM commands WHERE answer IS NOT NULL AND atMs < ? LIMIT ${forgottenAtOnce})`
      return store.run(sql, now() - hourMs).changes === forgottenAtOnce
    },

    /** An answer may name someone who is being erased. The ids stay, so nothing is done twice. */
    forgetAnswers(): void {
      store.run('UPDATE commands SET answer = NULL WHERE answer IS NOT NULL')
    },
  }
}

export type CommandLog = ReturnType<typeof createCommandLog>
