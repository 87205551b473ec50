export const maxNameLength = 60

/** A name as it is stored: on one line, with single spaces. */
export const tidyName = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC')

/** What the desk calls someone who gave no name. */
export const standInName = (bowlerNo: number): string => `Bowler ${bowlerNo}`

export const isStandInName = (name: string): boolean => /^Bowler \d+$/.test(name)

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

const directionOverrides = /[\u202a-\u202e\u2066-\u2069]/g

/**
 * Plain data as a page should show it: without the invisible characters that turn round the text after them,
 * so that a name can never make 300 read 003. What is stored and exported keeps them.
 */
export function withoutOverrides<Value>(value: Value): Value {
  const json = JSON.stringify(value)
  return json?.match(directionOverrides) ? (JSON.parse(json.replace(directionOverrides, '')) as Value) : value
}
