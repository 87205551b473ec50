import { tidyName } from '../../../shared/names'
import { columnsIn, entryUnder, type Columns } from './entry-columns'

export interface ListedBowler {
  name: string
  average: number | null
}

export interface ListedEntry {
  team: string
  division: string
  bowlers: ListedBowler[]
}

const headings =
  /^(no\.?|#|names?|first name|last name|surname|bowlers?( \d)?|players?( \d)?|teams?|entry|av(era)?ge?( \d)?|ave|div(ision)?)$/i
const number = /^\(?(\d{1,3})(?:\.\d+)?\)?$/
const nameAndAverage = /^(?!(?:over|under) \d)(.*?\S)\s+\(?(\d{2,3})(?:\.\d+)?\)?$/i
/** One word, after any of the small words that a surname may begin with. */
const partOfName = /^((d[aeiu]|de[lnr]|dos|l[ae]|st\.?|te[nr]|v[ao]n) )*\S+$/i

/** What sign-up lists hold beside names and averages, and what is read in its place. */
const clutter: readonly (readonly [RegExp, string])[] = [
  [/(?<=^|[\t,;])"([^"]*)"(?=$|[\t,;])/g, '$1'],
  [/[^\s,;]+@[^\s,;]+/g, ''],
  // Phone numbers.
  [/(?<![\d.])(\+\d[\d -]{7,}|0\d{2,}[\d -]{5,}|(\(\d{3}\) ?|\d{3}-)?\d{3}-\d{4}|\d{7,})/g, ''],
  [/[$£€]\d+(\.\d+)?|\(?\b(not |un)?paid\b\)?/gi, ''],
  [/\b(avg|ave|average)\b[.:]? *(?=\d)|(?<=\d) *(avg|ave|average)\b\.?/gi, ''],
  // A decimal comma is no separator.
  [/(?<=\d\d),\d{1,2}(?!\d)/g, ''],
  [/ *[:=–—-] *(?=\d{2,3}(\.\d+)?\s*($|[,;&/+\t]|and ))/g, ' '],
  [/ and /g, ' & '],
]

/** The cells of a line, each with the mark that stood before it. An average ends its cell. */
function cellsOf(line: string): { mark: string; text: string }[] {
  const parted = line.replace(/(?<!(?:over|under) \d+)(?<=(?:^|[\s(])\d{2,3}\)?) +(?=\p{L})/giu, '\t')
  const parts = `\t${parted}`.split(/([\t,;&/+])/).slice(1)
  return parts
    .flatMap((mark, at) => (at % 2 === 0 ? { mark, text: tidyName(parts[at + 1] ?? '') } : []))
    .filter(({ text }) => /[^\s–—-]/.test(text))
}

function entryIn(written: string): ListedEntry {
  const line = clutter.reduce((text, [pattern, kept]) => text.replace(pattern, kept), written)
  const [, team = '', rest = line] = /^([^:]*):(.*)$/.exec(line) ?? []
  const [, people = rest, bracketed = ''] = /^(.*)\[([^\]]*)\]\s*$/.exec(rest) ?? []
  const cells = cellsOf(people.replace(/^\s*#?\d+[.) ] *(?=\p{L})/u, ''))
  const bowlers: ListedBowler[] = []
  let division = bracketed

  for (const [index, { mark, text }] of cells.entries()) {
    const last = bowlers.at(-1)
    const [, average] = number.exec(text) ?? []
    const [, name = text, own] = nameAndAverage.exec(text) ?? []
    const isColumn = !team && !'&/+'.includes(mark)
    if (average) {
      // Before any name, a number is the list's own.
      if (last) last.average ??= Number(average)
    } else if (last && isColumn && last.average === null && partOfName.test(last.name)) {
      last.name = mark === ',' ? `${name} ${last.name}` : `${last.name} ${name}`
      last.average = own ? Number(own) : null
    } else if (
      last &&
      isColumn &&
      !own &&
      index === cells.length - 1 &&
      (last.average !== null || !text.includes(' '))
    ) {
      division ||= text
    } else {
      bowlers.push({ name, average: own ? Number(own) : null })
    }
  }
  return { team: tidyName(team), division: tidyName(division), bowlers }
}

const isHeading = (line: string): boolean =>
  cellsOf(line).every(({ text }) => headings.test(text)) && !/^\s*\w+ \d\s*$/.test(line)

/** An entry a line, as it is typed or pasted. Numbering is dropped, and a row of headings says what each column is. */
export function readEntries(text: string): ListedEntry[] {
  const entries: ListedEntry[] = []
  let columns: Columns | null = null
  for (const line of text.split(/[\r\n]+/)) {
    const headed = columnsIn(line)
    if (headed) columns = headed
    else if (!isHeading(line))
      entries.push(
        (columns && entryUnder(columns, line)) ?? entryIn(line.replace(/^\s*(\d+[.)]|[-*•])\s+/, '')),
      )
  }
  return entries.filter(({ bowlers }) => bowlers.length > 0)
}
