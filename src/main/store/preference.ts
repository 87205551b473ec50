import type { z } from 'zod'
import type { Watched } from './journal'
import type { Store } from './store'

/** An event can watch it, as it would a table. */
export interface Preference<Value> extends Watched {
  get(): Value
  set(value: Value): void
}

/** A small value kept in the history file. The schema's defaults fill in whatever was never saved. */
export function preference<Schema extends z.ZodType>(
  store: Store,
  key: string,
  schema: Schema,
): Preference<z.output<Schema>> {
  // The row is read again after most writes. Its parsing is remembered for longer.
  let last: { json: string | undefined; value: z.output<Schema> } | undefined
  const name = `preferences.${key}`
  return {
    name,
    get: store.remembering<void, z.output<Schema>>(() => {
      const json = store.get<{ value: string }>('SELECT value FROM preferences WHERE key = ?', key)?.value
      if (!last || last.json !== json) last = { json, value: schema.parse(json && JSON.parse(json)) }
      return last.value
    }),
    set(value) {
      store.run('INSERT OR REPLACE INTO preferences VALUES (?, ?)', key, JSON.stringify(value))
      store.written.tables.add(name)
    },
  }
}
