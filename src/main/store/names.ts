import type { Store } from './store'

/** Letters that Unicode does not treat as a plain letter with an accent, though people do. */
const plainLetters: Readonly<Record<string, string>> = {
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ł: 'l',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ς: 'σ',
  '’': "'",
}

/** Text without case or accents, for searching. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[øđðłıßæœþς’]/g, (letter) => plainLetters[letter] ?? letter)
    .normalize('NFC')
}

/** The id of this exact name, which is added if it is new. */
export function nameId(store: Store, text: string): number {
  const known = store.get<{ id: number }>('SELECT id FROM names WHERE text = ?', text)
  return (
    known?.id ??
    Number(store.run('INSERT INTO names (text, folded) VALUES (?, ?)', text, fold(text)).lastInsertRowid)
  )
}
