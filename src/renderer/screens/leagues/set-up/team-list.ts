import type { WeekView } from '../../../../main/features/leagues'
import { fold } from '../../../../shared/names'
import { cellsOf, columnOf, unquoted, type Column } from '../../../parts/fields/pasted-table'
import { bowlersIn, isAverage, type Listed, type Reading } from './bowler-list'

export interface TeamList {
  /** Null is a vacancy. */
  readonly teams: { readonly name: string; readonly bowlers: (Listed | null)[] }[]
  readonly substitutes: Listed[]
  /** What was left out. */
  readonly notes: string[]
  /** How two single words with a comma between were read, where there are any. */
  readonly surnames: Reading['surnames']
}

/** One line: its team, if it names one, and the cells that hold its bowlers. */
interface Row {
  readonly label: string | null
  readonly cells: readonly string[]
  /** It was cut at its commas, so `Lee, Ann` may be in two cells. */
  readonly isByComma?: boolean
  readonly followsGap?: boolean
}

/** Under an average's heading nothing is a name: `bk150` is 150, and `N/A` is no average. */
function averageIn(cell: string, notes: string[]): string {
  const figure = unquoted(cell).replace(/^[a-z*]+ ?|[a-z*]+$/gi, '')
  if (isAverage(figure)) return figure
  if (cell) notes.push(`Left out: ${cell}, which is no average.`)
  return ''
}

function underHeadings(columns: readonly (Column | undefined)[], line: string, notes: string[]): Row {
  const cells = cellsOf(line).map((cell, index) =>
    columns[index] === 'average' ? averageIn(cell, notes) : cell,
  )
  const under = (column: Column): string => unquoted(cells[columns.indexOf(column)] ?? '')
  const hasWholeNames = !columns.includes('first') && !columns.includes('last')
  const names = hasWholeNames
    ? cells.filter((_, index) => columns[index] === 'bowler' || columns[index] === 'average')
    : [`${under('first') || under('bowler')} ${under('last')}`.trim(), under('average')]
  return { label: columns.includes('team') ? under('team') : null, cells: names }
}

/** In a list of a bowler a row, the team's is the column of words in which the same ones come again. */
function teamColumn(table: readonly string[][]): number {
  const repeats = (column: number): boolean => {
    const values = table.map((cells) => fold(cells[column] ?? ''))
    return (
      values.every((value) => value && !isAverage(value) && !/^vacan/.test(value)) &&
      2 * new Set(values).size <= values.length + 1 &&
      new Set(values).size < values.length
    )
  }
  return table.every((cells) => cells.length > 1) ? ([0, 2, 1].find(repeats) ?? -1) : -1
}

/** One word by itself is more likely a team's name, such as Family. */
function areHeadings(columns: readonly (Column | undefined)[]): boolean {
  const known = columns.filter((each) => each !== undefined && each !== 'division')
  return columns.length === 1
    ? known[0] === 'bowler' || known[0] === 'first'
    : known.length > 1 && known.some((each) => each !== 'team')
}

function rowsOf(text: string, notes: string[]): Row[] {
  const all = text.split(/\r?\n/)
  const lines = all.flatMap((line, index) =>
    line.trim() ? { line, followsGap: index === 0 || !all[index - 1]?.trim() } : [],
  )
  const top = lines[0]?.line ?? ''
  const columns = cellsOf(top.replace(':', ',')).map((cell) => columnOf(unquoted(cell), 'member'))
  if (areHeadings(columns) && !/\d{2}/.test(top)) {
    notes.push(`Taken as headings: ${cellsOf(top).join(', ')}`)
    lines.shift()
    if (!lines.some(({ line }) => line.includes(':')))
      return lines.map(({ line }) => underHeadings(columns, line, notes))
  }
  const column = lines.some(({ line }) => line.includes(':'))
    ? -1
    : teamColumn(lines.map(({ line }) => cellsOf(line)))
  return lines.map(({ line, followsGap }): Row => {
    const isByComma = !/[\t;]/.test(line)
    const [, label, rest] = /^([^:\t]*):(.*)$/.exec(line) ?? []
    if (rest !== undefined) return { label: label?.trim() ?? '', cells: cellsOf(rest), isByComma }
    const cells = cellsOf(line)
    const at = column >= 0 ? column : line.includes('\t') && !isAverage(cells[1] ?? '') ? 0 : -1
    return {
      label: at < 0 ? null : unquoted(cells[at] ?? ''),
      cells: cells.filter((_, index) => index !== at),
      isByComma,
      followsGap,
    }
  })
}

/**
 * Reads a team a line, as `Owls: Ann Lee 150, Bob`, or a spreadsheet's rows, of a team or of a bowler each, or a
 * team's name with its bowlers below it.
 */
export function readTeams(text: string, isSurnameFirst?: boolean): TeamList {
  const reading: Reading = { isSurnameFirst, notes: [], surnames: null }
  const rows = rowsOf(text, reading.notes).map((row) => ({ ...row, bowlers: bowlersIn(row, reading) }))
  const teams: TeamList['teams'] = []
  let heading: TeamList['teams'][number] | undefined

  for (const [index, { label, cells, bowlers, followsGap }] of rows.entries()) {
    const [only] = bowlers.length === 1 ? bowlers : []
    const below = rows
      .slice(index + 1, index + 3)
      .filter((row) => row.label === null && !row.followsGap && row.bowlers[0]?.enteringAverage)
    const isHeading =
      label === null &&
      followsGap &&
      only?.enteringAverage === null &&
      cells.length === 1 &&
      below.length === 2
    // The league numbers its teams itself.
    const name = (isHeading ? only.name : label)?.replace(/^#?\d{1,2}[.)] +/, '')
    const known = name
      ? teams.find((team) => fold(team.name) === fold(name))
      : label === ''
        ? teams.at(-1)
        : heading
    const team = known ?? { name: name || only?.name || `Team ${teams.length + 1}`, bowlers: [] }
    if (!known) teams.push(team)
    if (!isHeading) team.bowlers.push(...bowlers)
    if (name) heading = isHeading || bowlers.length === 0 ? team : undefined
  }

  const areSubstitutes = ({ name }: { name: string }): boolean => /^sub(stitute)?s?$/i.test(name)
  return {
    teams: teams.filter((team) => !areSubstitutes(team)),
    substitutes: teams
      .filter(areSubstitutes)
      .flatMap(({ bowlers }) => bowlers.filter((bowler) => bowler !== null)),
    notes: [...new Set(reading.notes)],
    surnames: reading.surnames,
  }
}

/** A league's teams as such a list, each bowler entering with the average that they have now. */
export function writeTeams({ teams, bowlers }: Pick<WeekView, 'teams' | 'bowlers'>): string {
  return [...teams, { id: null, name: 'Substitutes' }]
    .map(({ id, name }) => {
      const own = bowlers.filter(({ teamId }) => teamId === id)
      return `${name}: ${own.map((each) => `${each.name} ${each.average ?? each.enteringAverage ?? ''}`.trim()).join(', ')}`
    })
    .join('\n')
}
