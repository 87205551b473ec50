import { fold } from '../../shared/names'
import type { Store } from './store'

export { fold }

/** The id of this exact name, which is added if it is new. */
export function nameId(store: Store, text: string): number {
  const known = store.get<{ id: number }>('SELECT id FROM names WHERE text = ?', text)
  return (
    known?.id ??
    Number(store.run('INSERT INTO names (text, folded) VALUES (?, ?)', text, fold(text)).lastInsertRowid)
  )
}
