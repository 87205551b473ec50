import type { Format } from '../../../../scoring'
import type { Row } from '../../../../spreadsheets/reading'
import type { Fault, Result } from '../outcome'

export type Field = 'bowler' | 'date'

export const fields: readonly Field[] = ['bowler', 'date']

/** What someone has said for the games that have no name, or no date, of their own. */
export type Given = Readonly<Partial<Record<Field, string>>>

/** A name or date that someone has put in by hand, for one row or for one of its groups of columns. */
export interface Mend extends Given {
  readonly row: number
  readonly group?: number
  /** The whole row is no bowler's. */
  readonly isLeftOut?: boolean
}

/** One bowler's games of one day in a row, with what the row says about them still as text. */
export interface Draft {
  bowler: string
  date: string
  readonly time?: string
  readonly lane?: string
  readonly bumpers?: boolean
  readonly handicap?: number
  readonly baker?: readonly string[]
  readonly format: Format
  readonly results: readonly (Result | Fault)[]
}

/** A row as it reads by itself, before the rows around it are taken into account. */
export interface RowReading {
  /** One for each group of columns, even if it has no games. */
  readonly drafts: readonly Draft[]
  /** The cells in which a row that sums up others would say so. */
  readonly labels: readonly string[]
  /** Its totals by column, whether or not they are possible scores. */
  readonly numbers: readonly (number | null)[]
  readonly hasDecimals?: boolean
  /** It has balls, or comes from an export, so it is a game whatever it is called. */
  readonly isCertain: boolean
  /** It is a few words with no score, so it may be a caption. */
  readonly isBare: boolean
  /** Why it has no games. */
  readonly blank?: Fault
}

export type RowReader = (row: Row) => RowReading | Fault | 'divider'

export const hasGames = ({ drafts }: Pick<RowReading, 'drafts'>): boolean =>
  drafts.some(({ results }) => results.some((result) => 'total' in result))
