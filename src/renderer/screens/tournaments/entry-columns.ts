import { tidyName } from '../../../shared/names'
import {
  cellsOf,
  columnOf,
  delimiterIn,
  givenNameFirst,
  unquoted,
  type Column,
} from '../../parts/fields/pasted-table'
import type { ListedBowler, ListedEntry } from './entry-list'

/** A spreadsheet's columns. One with no role, such as a phone number, is left out of the entries. */
export interface Columns {
  readonly delimiter: string
  readonly roles: readonly (Column | undefined)[]
}

/** Null unless the line is a row of headings, with one for names. */
export function columnsIn(line: string): Columns | null {
  const delimiter = delimiterIn(line)
  if (!line.includes(delimiter) || /\d\d/.test(line)) return null
  const found = cellsOf(line, delimiter).map((cell) => columnOf(unquoted(cell), 'partner'))
  return found.includes('bowler') || found.includes('first') ? { delimiter, roles: found } : null
}

/** Null for a line that does not keep to the columns, such as one typed under the paste. */
export function entryUnder({ delimiter, roles }: Columns, line: string): ListedEntry | null {
  const cells = cellsOf(line, delimiter).map((cell) => tidyName(unquoted(cell)))
  if (cells.length < 2 || cells.length > roles.length) return null
  const under = (...wanted: Column[]): string[] =>
    roles.flatMap((role, at) => (role && wanted.includes(role) ? (cells[at] ?? '') : []))
  const [surnames, averages] = [under('last'), under('average')]
  const bowlers = under('bowler', 'first').map((name, place): ListedBowler => {
    const [average] = /^\d{1,3}(?!\d)/.exec(averages[place] ?? '') ?? []
    return {
      name: tidyName(`${givenNameFirst(name)} ${surnames[place] ?? ''}`),
      average: average ? Number(average) : null,
    }
  })
  if (bowlers.some(({ name }) => /[&/+]| \d{2,3}$/.test(name))) return null
  return {
    team: under('team')[0] ?? '',
    division: under('division')[0] ?? '',
    bowlers: bowlers.filter(({ name }) => name),
  }
}
