import type { Format, Game } from '../../../scoring'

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
    | 'future-date'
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
  readonly bumpers?: boolean
  readonly handicap?: number
  /** For a Baker game, those who shared it. `bowler` is then their team. */
  readonly baker?: readonly string[]
  /** Which of its row's bowlers or dates it belongs to, where the row has several. */
  readonly group?: number
  /** What the rows themselves say, before a title, an answer or a mend has filled in or changed it. */
  readonly written?: { readonly bowler: string | null; readonly date: string | null }
}

export type RejectedRow = Place & Fault

export type Outcome = ReadGame | RejectedRow

export const isRejected = (outcome: Outcome): outcome is RejectedRow => 'code' in outcome

export const isComplete = ({ game }: Result): boolean => game?.score.complete ?? true

export const notAGame = (message: string): Fault => ({ code: 'not-a-game', message })

/** Someone's text, cut short enough to stand in a message. */
export const quoted = (text: string): string => `“${text.length > 30 ? `${text.slice(0, 29)}…` : text}”`
