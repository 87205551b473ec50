import { fold } from '../../../../shared/names'
import type { Store } from '../../../store'

/** The id of this exact name, which is added if it is new. */
export function nameId(store: Store, text: string): number {
  const known = store.get<{ id: number }>('SELECT id FROM names WHERE text = ?', text)
  return (
    known?.id ??
    Number(store.run('INSERT INTO names (text, folded) VALUES (?, ?)', text, fold(text)).lastInsertRowid)
  )
}

export const nameText = (store: Store, id: number | string | null): string | undefined =>
  store.get<{ text: string }>('SELECT text FROM names WHERE id = ?', id)?.text

/** Adds whichever of these different names are new. One statement for many is far quicker than one for each. */
export function addNames(store: Store, texts: readonly string[]): void {
  const missing = store.all<{ name: string }>(
    'SELECT value AS name FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM names WHERE text = value)',
    JSON.stringify(texts),
  )
  store.run(
    'INSERT INTO names (text, folded) SELECT value ->> 0, value ->> 1 FROM json_each(?)',
    JSON.stringify(missing.map(({ name }) => [name, fold(name)])),
  )
}

/** For a name that nothing uses. Its row stays, since the journal may hold its id. */
export function eraseName(store: Store, id: number): void {
  // Nobody can type the leading space, so this is no other row's text.
  const blank = ` Erased name ${id}`
  store.run('UPDATE names SET text = ?, folded = ? WHERE id = ?', blank, fold(blank), id)
}
