import type { z } from 'zod'
import type { Store } from './store'

export interface Preference<Value> {
  get(): Value
  set(value: Value): void
}

/** A small value kept in the history file. The schema's defaults fill in whatever was never saved. */
export function preference<Schema extends z.ZodType>(
  store: Store,
  key: string,
  schema: Schema,
): Preference<z.output<Schema>> {
  return {
    get() {
      const row = store.get<{ value: string }>('SELECT value FROM preferences WHERE key = ?', key)
      return schema.parse(row && JSON.parse(row.value))
    },
    set(value) {
      store.run('INSERT OR REPLACE INTO preferences VALUES (?, ?)', key, JSON.stringify(value))
    },
  }
}
