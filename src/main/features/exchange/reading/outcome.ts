import type { Format, Game } from '../../../scoring'

export const maxFileBytes = 256 * 1024 * 1024
export const maxRowLength = 64 * 1024
export const maxNameLength = 60

export const tooLargeMessage = 'The file is larger than the limit of 256 MB.'

/** The whole file cannot be used. One bad row is a `RejectedRow` instead. */
export class UnusableFile extends Error {
  constructor(
    readonly code:
      'unreadable' | 'empty' | 'wrong-kind' | 'damaged' | 'too-large' | 'no-scores' | 'date-order',
    message: string,
  ) {
    super(message)
  }
}

export const rowTooLong = (row: number): UnusableFile =>
  new UnusableFile('too-large', `Row ${row} is longer than the limit of 64 KB.`)

export interface Fault {
  readonly code:
    | 'invalid-ball'
    | 'game-over'
    | 'total-mismatch'
    | 'invalid-total'
    | 'invalid-date'
    | 'invalid-name'
    | 'invalid-format'
    | 'invalid-row'
    | 'not-a-game'
    | 'no-bowler'
    | 'no-date'
  readonly message: string
}

export const isFault = (result: object): result is Fault => 'code' in result

export interface Place {
  /** The line or sheet row, from 1. */
  readonly row: number
  /** Set only in a workbook of several sheets. */
  readonly worksheet?: string
}

export interface Result {
  /** Null when only the total was kept. */
  readonly game: Game | null
  readonly total: number
}

export interface ReadGame extends Place, Result {
  readonly bowler: string | null
  readonly date: string | null
  readonly minuteOfDay: number | null
  readonly lane: number | null
  readonly format: Format
}

export type RejectedRow = Place & Fault

export type Outcome = ReadGame | RejectedRow

export const isRejected = (outcome: Outcome): outcome is RejectedRow => 'code' in outcome

export const isComplete = ({ game }: Result): boolean => game?.score.complete ?? true

/** Someone's text, cut short enough to stand in a message. */
export const quoted = (text: string): string => `“${text.length > 30 ? `${text.slice(0, 29)}…` : text}”`
