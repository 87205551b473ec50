import type { Watched } from '../store'

/** A table for a TV. It is public, so it holds names and scores, and nothing else about anyone. */
export interface Board {
  readonly title: string
  readonly subtitle?: string
  /** The first that is not a number takes the spare width. A long board is shown a page at a time. */
  readonly columns: readonly { readonly label: string; readonly isNumber?: boolean }[]
  readonly rows: readonly (readonly (string | number)[])[]
  /** A line under this many rows. */
  readonly cut?: { readonly after: number; readonly label: string }
  /** Drawn in place of the table, first round first. */
  readonly bracket?: readonly BracketRound[]
}

export interface BracketRound {
  readonly title: string
  /** Each match is its sides. A blank name is a place that is still open. */
  readonly matches: readonly (readonly {
    readonly name: string
    readonly score?: string | number
    readonly isWinner?: boolean
  }[])[]
}

/** What a feature offers to TVs, as its `boards`. */
export interface BoardSource {
  /** A board is read again, at most once a second, after a write to any of these. */
  readonly watches: readonly Watched[]
  /** What a TV can be given now. A key is stored, so it must outlast a restart. */
  list(): { readonly key: string; readonly title: string }[]
  /** Null once there is no such board. */
  read(key: string): Board | null
}
