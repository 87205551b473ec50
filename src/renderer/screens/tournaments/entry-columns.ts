import Papa from 'papaparse'
import { tidyName } from '../../../shared/names'
import type { ListedBowler, ListedEntry } from './entry-list'

const roles = {
  name: /^(full |bowler |player )?names?$|^(bowler|player|partner)s?( name)?$/,
  first: /^(first|given) ?(name)?$|^forename$/,
  last: /^(last|family) ?(name)?$|^surname$/,
  average: /^(entering |book |league )?(avg|ave|average)$/,
  team: /^team( name)?$/,
  division: /^div(ision)?$/,
}
type Role = keyof typeof roles

/** A spreadsheet's columns. One with no role, such as a phone number, is left out of the entries. */
export interface Columns {
  readonly delimiter: string
  readonly roles: readonly (Role | undefined)[]
}

const cellsOf = (line: string, delimiter: string): string[] =>
  (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map(tidyName)

function roleOf(heading: string): Role | undefined {
  const words = heading
    .toLowerCase()
    .replace(/[\d.:]/g, '')
    .trim()
  return (Object.keys(roles) as Role[]).find((role) => roles[role].test(words))
}

/** Null unless the line is a row of headings, with one for names. */
export function columnsIn(line: string): Columns | null {
  const delimiter = [...'\t;,'].find((mark) => line.includes(mark))
  if (!delimiter || /\d\d/.test(line)) return null
  const found = cellsOf(line, delimiter).map(roleOf)
  return found.includes('name') || found.includes('first') ? { delimiter, roles: found } : null
}

/** Null for a line that does not keep to the columns, such as one typed under the paste. */
export function entryUnder({ delimiter, roles }: Columns, line: string): ListedEntry | null {
  const cells = cellsOf(line, delimiter)
  if (cells.length < 2 || cells.length > roles.length) return null
  const under = (...wanted: Role[]): string[] =>
    roles.flatMap((role, at) => (role && wanted.includes(role) ? (cells[at] ?? '') : []))
  const [surnames, averages] = [under('last'), under('average')]
  const bowlers = under('name', 'first').map((name, place): ListedBowler => {
    const [average] = /^\d{1,3}(?!\d)/.exec(averages[place] ?? '') ?? []
    return {
      name: tidyName(`${name.replace(/^([^,]+),([^,]+)$/, '$2 $1')} ${surnames[place] ?? ''}`),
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
