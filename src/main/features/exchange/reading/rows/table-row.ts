import { maxBakerTeam } from '../../../../../shared/limits'
import { maxNameLength, tidyName } from '../../../../../shared/names'
import type { Format } from '../../../../scoring'
import type { DateOrder } from '../dates'
import { tableReader } from '../games/cells'
import { absent, numberIn, wholeNumber } from '../games/totals'
import { isFault, notAGame, quoted, type Fault, type Result } from '../outcome'
import type { Plan } from '../plan'
import { having, scoreColumns, type Column } from '../tables/column'
import { formatNamed, type Meaning } from '../tables/meanings'
import { isAbsentee, isGhost, saysAbsent, saysNo, saysYes } from '../words'
import { hasGames, type Draft, type RowReader } from './draft'

type Cells = readonly string[]
type Table = Pick<Plan, 'sheet' | 'header' | 'columns' | 'notation' | 'sample'>

/** The apostrophe that keeps a spreadsheet from running a name in a CSV as a formula. */
const formulaGuard = /^'(?=['\s]*[=+@-])/

const ditto = new Set(['"', '”', '〃', "''", 'ditto'])

const isBare = (cells: Cells): boolean =>
  cells.filter(Boolean).length <= 4 &&
  !cells.some((cell) => /^[abvx]?(\d{3}([.,]\d+)?|\d\d([.,]\d)?)[abvx]?$/i.test(cell))

/** Under a bare `Status`, an `A` is Active if it is the usual one or stands against other letters, and otherwise Absent. */
function holdsAttendance({ label, index }: Column, sample: Table['sample']): boolean {
  if (/attendance|score ?(type|status)|^(att\.?|p ?\/ ?a|a ?\/ ?p)$/i.test(label)) return true
  if (!/^status$/i.test(label)) return false
  const values = sample.map(({ cells }) => cells[index] ?? '')
  const count = (pattern: RegExp): number => values.filter((value) => pattern.test(value)).length
  return (
    count(/^(p|present)$/i) > 0 ||
    (count(/^([c-uw-z]|inactive)$/i) === 0 && count(/^a$/i) <= values.length / 2)
  )
}

/** Gives the word that marks a row's scores as an absent bowler's, if one does. */
function absenceFinder(
  columns: readonly Column[],
  sample: Table['sample'],
): (cells: Cells) => string | undefined {
  const flags = having(columns, 'absent').filter(({ ordinal }) => !ordinal)
  const isRaised = ({ label, index }: Column, cells: Cells): boolean =>
    (/^(present|attended|bowled|played)/i.test(label) ? saysNo : saysYes)(cells[index] ?? '')
  // An opponent's absence is not the bowler's, and a team or a ball may be called Ghost.
  const texts = having(columns, 'ignore', 'absent').filter(
    ({ label }) => !/opp|against|\bvs?\b|^(team|ball|event|league)/i.test(label),
  )
  const statuses = texts.filter((column) => holdsAttendance(column, sample))
  const names = having(columns, 'bowler')
  const ghostScores = sample
    .filter(({ cells }) => names.some(({ index }) => isGhost(cells[index] ?? '')))
    .flatMap(({ cells }) =>
      having(columns, 'total').flatMap(({ index }) => numberIn(cells[index] ?? '') ?? []),
    )
  return (cells) => {
    const flag = flags.find((column) => isRaised(column, cells))
    if (flag) return `${flag.label}: ${cells[flag.index]}`
    const marked =
      texts.find(({ index }) => saysAbsent(cells[index] ?? '')) ??
      statuses.find(({ index }) => /^[ABV]$/i.test(cells[index] ?? '')) ??
      names.find(({ index }) => isAbsentee(cells[index] ?? '', ghostScores))
    return marked && cells[marked.index]
  }
}

const bakerOrder = (text: string): string[] =>
  text
    .replace(formulaGuard, '')
    .split(';', maxBakerTeam)
    .map((name) => tidyName(name).slice(0, maxNameLength))

/** Reads one group's part of a row, together with the columns that are common to all. */
function groupReader({ sheet, columns, notation, sample }: Table, group: number, order: DateOrder | null) {
  const own = columns.filter((column) => column.group === group)
  const inSight = group === 0 ? own : [...own, ...columns.filter((column) => column.group === 0)]
  const gamesIn = tableReader(own, notation, order)
  const absenceIn = absenceFinder(inSight, sample)
  const heading = own.find((column) => column.heading)?.heading
  const indexes = new Map(inSight.toReversed().map(({ meaning, index }) => [meaning, index]))

  return (format: Format, cells: Cells, isExport: boolean): Draft => {
    const at = (meaning: Meaning): string => {
      const index = indexes.get(meaning)
      if (index === undefined) return ''
      const cell = cells[index] ?? ''
      return isExport || !ditto.has(cell) ? cell : ''
    }
    const name = heading?.bowler ?? (at('bowler') || `${at('firstName')} ${at('lastName')}`.trim())
    const handicap = at('handicap')
    const results: (Result | Fault)[] = gamesIn(format, cells)
    const absence = results.length > 0 && !isExport ? absenceIn(cells) : undefined
    return {
      bowler: sheet.isDelimited ? name.replace(formulaGuard, '') : name,
      date: heading?.date ?? at('date'),
      time: at('time'),
      lane: at('lane'),
      bumpers: saysYes(at('bumpers')),
      handicap: handicap && /^\d{1,3}$/.test(wholeNumber(handicap)) ? Number(handicap) : 0,
      baker: at('baker') ? bakerOrder(at('baker')) : undefined,
      format,
      results: absence ? [absent(absence)] : results,
    }
  }
}

/** Reads the rows of a table by its columns' meanings. */
export function tableRowReader(table: Table, usualFormat: Format, order: DateOrder | null): RowReader {
  const { sheet, header, columns } = table
  const groups = [...new Set(scoreColumns(columns).map(({ group }) => group))].map((group) =>
    groupReader(table, group, order),
  )
  const width =
    sheet.isDelimited && header ? Math.max(header.suggestions.length, header.labels.length) : Infinity
  const formatAt = having(columns, 'format')[0]?.index ?? Infinity
  const hasDetail = having(columns, 'detail').length > 0
  const totals = having(columns, 'total')
  const labelled = [
    ...having(columns, 'bowler', 'date'),
    ...having(columns, 'ignore').filter(({ label }) =>
      /^(game|gm|round|week)\W*(no|number)?\W*$/i.test(label),
    ),
  ].filter(({ group }) => group <= 1)
  // A team may be called `Spares` or `Below Average`, so beside a name only the plainest words there tell of a total.
  const team = columns.find(({ label }) => /^(team|league|squad|club)/i.test(label))
  function opening(cells: Cells, isNamed: boolean): string {
    const at = cells.findIndex(Boolean)
    const cell = cells[at] ?? ''
    return isNamed && at === team?.index && !/total|^(team |league )?(average|avg)/i.test(cell) ? '' : cell
  }
  const lastRead = Math.max(...scoreColumns(columns).map(({ index }) => index))
  const blank = notAGame('It has no balls and no score.')

  return ({ cells: written, flaw }) => {
    if (flaw) return { code: 'invalid-row', message: flaw }
    if (written.length > 0 && written.every((cell) => /^([-=_*~]{3,19})?$/.test(cell))) return 'divider'
    // A date that is merged over the last night's games leaves the header short.
    const isSpilled = written.length > Math.max(width, lastRead + 1) && written.slice(width).some(Boolean)
    if (isSpilled && columns[width - 1]?.meaning !== 'marks') {
      const message = `It has ${written.length} cells, but the header has ${width}. Put quotes around a name that holds the separator.`
      return { code: 'invalid-row', message }
    }
    const cells = isSpilled ? [...written.slice(0, width - 1), written.slice(width - 1).join(' ')] : written
    const formatName = cells[formatAt]
    const format = formatName ? formatNamed(formatName) : usualFormat
    if (!format && saysAbsent(formatName ?? '')) return absent(formatName ?? '')
    if (!format)
      return {
        code: 'invalid-format',
        message: `${quoted(formatName ?? '')} is not a format that Lanedesk knows.`,
      }
    const drafts = groups.map((read) => read(format, cells, hasDetail && Boolean(formatName)))
    const [result, other] = drafts[0]?.results ?? []
    return {
      drafts,
      labels: [
        opening(cells, Boolean(drafts[0]?.bowler)),
        ...labelled.map(({ index }) => cells[index] ?? ''),
      ],
      numbers: totals.map(({ index }) => numberIn(cells[index] ?? '')),
      // A row that names its format comes from an export, where a bowler may be called anything.
      isCertain:
        Boolean(formatName) || (result !== undefined && !other && !isFault(result) && result.game !== null),
      hasDecimals: totals.some(({ index }) => /^\d+[.,]\d+$/.test(cells[index] ?? '')),
      isBare: !hasGames({ drafts }) && isBare(cells),
      blank,
    }
  }
}
