export interface Named {
  /** Blank for someone who gave no name. */
  readonly name: string
  readonly regularId?: number | null
}

/** The bowlers in typed text. Commas part the names, and a bare number is that many without one. */
export function typedNames(text: string): Named[] {
  return text
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean)
    .flatMap((name) =>
      /^\d{1,2}$/.test(name) ? Array.from({ length: Number(name) }, () => ({ name: '' })) : { name },
    )
}

const marker = /^(?:[#(]?\d{1,3}\s*[.):\t–-]+|#\d{1,3}\s|[-*•–])\s*(?=\D)/
/** As in "1 Mia". A name can begin so too, so it goes only from a list that is numbered. */
const bareNumber = /^(\d{1,3})[ ,]+(?=\D)/
const commas = /[;，、]|,(?!\s*(?:[JS]r\.?|I{2,3}|IV)\s*(?:[,;]|$))/

const piecesOf = (text: string, separator: RegExp): string[] =>
  text
    .split(separator)
    .map((piece) => piece.trim())
    .filter(Boolean)

function withoutNumbering(items: readonly string[]): string[] {
  const isNumbered = items.filter((item) => marker.test(item) || bareNumber.test(item)).length > 1
  const bare = (item: string): string =>
    item.replace(bareNumber, (found, number) => (isNumbered || Number(number) <= items.length ? '' : found))
  return items.map((item) => (marker.test(item) ? item.replace(marker, '') : bare(item)))
}

const named = (name: string): Named => ({ name: name.replace(/\s+/g, ' ') })

/**
 * The bowlers in a pasted list, without its numbering. Lines such as "Lee, Ann" can be one person or two, so for
 * those there is a second reading, to offer.
 */
export function pastedNames(text: string): { names: Named[]; otherwise: Named[] | null } {
  const lines = piecesOf(text, /[\r\n]+/)
  if (lines.length < 2) {
    const items = withoutNumbering(piecesOf(text.replace(/(?<!\d)\t/g, ';'), commas))
    return {
      names: items.flatMap((item) => (/^\d+$/.test(item) ? typedNames(item) : named(item))),
      otherwise: null,
    }
  }
  const byLine = withoutNumbering(lines)
  const byComma = withoutNumbering(byLine.flatMap((line) => piecesOf(line, commas))).map(named)
  const mayBeOneALine =
    byComma.length > lines.length &&
    byLine.every((line) => line.split(commas).length <= 2 && !/[,;]$/.test(line))
  if (!mayBeOneALine) return { names: byComma, otherwise: null }
  const isEachNumbered = byLine.every((line, index) => line !== lines[index] && !/,\s*\d/.test(line))
  return isEachNumbered
    ? { names: byLine.map(named), otherwise: byComma }
    : { names: byComma, otherwise: byLine.map(named) }
}
