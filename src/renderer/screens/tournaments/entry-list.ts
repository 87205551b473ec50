import { tidyName } from '../../../shared/names'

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
const nameAndAverage = /^(.*?\S)\s+\(?(\d{2,3})(?:\.\d+)?\)?$/

/** The cells of a line, each with the mark that stood before it. */
function cellsOf(line: string): { mark: string; text: string }[] {
  // A decimal comma is no separator.
  const parts = `\t${line.replace(/(\d{2,3}),\d{1,2}(?!\d)/g, '$1')}`.split(/([\t,;&/+])/).slice(1)
  return parts
    .flatMap((mark, at) => (at % 2 === 0 ? { mark, text: tidyName(parts[at + 1] ?? '') } : []))
    .filter(({ text }) => text)
}

function entryIn(line: string): ListedEntry {
  const [, team = '', rest = line] = /^([^:]*):(.*)$/.exec(line) ?? []
  const [, people = rest, bracketed = ''] = /^(.*)\[([^\]]*)\]\s*$/.exec(rest) ?? []
  const cells = cellsOf(people)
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
    } else if (last && isColumn && last.average === null && !last.name.includes(' ')) {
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

/** An entry a line, as it is typed or pasted from a spreadsheet. Headings and numbering are dropped. */
export function readEntries(text: string): ListedEntry[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^\s*(\d+[.)]|[-*•])\s+/, ''))
    .filter((line) => !cellsOf(line).every((cell) => headings.test(cell.text)) || /^\s*\w+ \d\s*$/.test(line))
    .map(entryIn)
    .filter(({ bowlers }) => bowlers.length > 0)
}
