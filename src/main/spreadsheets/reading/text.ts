import { isUtf8 } from 'node:buffer'
import { stripVTControlCharacters } from 'node:util'
import { maxRowLength, rowTooLong, UnusableFile } from './unusable'
import { chunksOf, type Source } from './source'

export interface TextLine {
  readonly number: number
  readonly text: string
}

const otherKinds: readonly (readonly [start: RegExp, message: string])[] = [
  [/^%PDF-/, 'This is a PDF. Lanedesk reads text, CSV, xlsx and JSON files.'],
  [/^(.PNG\r|ÿØÿ|GIF8[79]a)/s, 'This is a picture. Lanedesk reads text, CSV, xlsx and JSON files.'],
  [/^ÐÏ.à/s, 'This is an old or password-protected Office file. Save it as xlsx or CSV, with no password.'],
  [/^SQLite format 3/, 'This is a database. If it is a Lanedesk backup, restore it instead.'],
  [/^\{\\rtf/, 'This is a rich-text document. Save it as plain text.'],
  [/^(ï»¿)?\s*<(\?xml|!doctype|html|table)/i, 'This is a web page or XML. Save its table as xlsx or CSV.'],
]

function encodingOf(source: Source): 'utf-16le' | 'utf-16be' | 'bytes' {
  const head = source.read(0, 4096)
  const start = head.toString('latin1')
  const other = otherKinds.find(([pattern]) => pattern.test(start))
  if (other) throw new UnusableFile('wrong-kind', other[1])
  if (start.startsWith('ÿþ')) return 'utf-16le'
  if (start.startsWith('þÿ')) return 'utf-16be'
  const zeros = (parity: number): number => head.filter((byte, at) => byte === 0 && at % 2 === parity).length
  const [even, odd] = [zeros(0), zeros(1)]
  if (odd > head.length / 4 && even < odd / 8) return 'utf-16le'
  if (even > head.length / 4 && odd < even / 8) return 'utf-16be'
  const controls = head.filter((byte) => byte < 9 || (byte > 13 && byte < 26)).length
  if (controls > 2 + head.length / 50) {
    throw new UnusableFile('wrong-kind', 'This is not a text, CSV, xlsx or JSON file.')
  }
  return 'bytes'
}

/** What Windows-1252 has at 0x80 to 0x9F, where it differs from Latin-1. */
const windowsLetters = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ'

/** Judges line by line, since a file that two programs have added to can hold both encodings. */
function decodeBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString()
  return bytes.toString('latin1').replace(/[^\r\n]+/g, (line) => {
    const raw = Buffer.from(line, 'latin1')
    if (isUtf8(raw)) return raw.toString()
    return line.replace(/[\x80-\x9f]/g, (letter) => windowsLetters.charAt(letter.charCodeAt(0) - 0x80))
  })
}

/** The file's text in pieces of any size. */
export function* textOf(source: Source): Generator<string> {
  const encoding = encodingOf(source)
  if (encoding !== 'bytes') {
    const decoder = new TextDecoder(encoding)
    for (const chunk of chunksOf(source)) yield decoder.decode(chunk, { stream: true })
    return
  }
  let rest: Buffer = Buffer.alloc(0)
  for (const chunk of chunksOf(source)) {
    const bytes = Buffer.concat([rest, chunk])
    // Cutting after an ASCII byte never parts a UTF-8 character.
    const end = bytes.findLastIndex((byte) => byte < 0x80) + 1 || bytes.length
    yield decodeBytes(bytes.subarray(0, end))
    rest = bytes.subarray(end)
  }
  yield decodeBytes(rest)
}

/** Anything but ASCII and the Latin letters that have their accents in one character. */
const unusual = /[^\t\x20-\x7e\xc0-\u024f]/

/** Text as it looks: no control or invisible characters, and one spelling for accents and full-width forms. */
export function tidy(text: string): string {
  if (!unusual.test(text)) return text
  return stripVTControlCharacters(text)
    .replace(/[\ufeff\u200b\u200e\u200f]/g, '')
    .replace(/(?!\t)[\p{Cs}\p{Cc}\p{Zs}\p{Zl}\p{Zp}]/gu, ' ')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .normalize('NFC')
}

/** The wanted lines, whatever ends them. The others still count toward their numbers. */
export function* linesOf(
  source: Source,
  isWanted: (line: TextLine) => boolean = () => true,
): Generator<TextLine> {
  let number = 0
  let rest = ''
  for (const piece of textOf(source)) {
    // A closing CR waits, in case the next piece opens with its LF.
    const lines = (rest + piece).split(/\r?\n|\r(?!$)/)
    rest = lines.pop() ?? ''
    for (const text of lines) {
      if (text.length > maxRowLength) throw rowTooLong(number + 1)
      const line = { number: ++number, text: tidy(text) }
      if (isWanted(line)) yield line
    }
    if (rest.length > maxRowLength) throw rowTooLong(number + 1)
  }
  const last = { number: number + 1, text: tidy(rest) }
  if (rest && isWanted(last)) yield last
}
