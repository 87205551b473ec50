import type { Contents } from './contents'
import type { Figure, Suggestion } from './labels'
import { hasRole, type Meaning } from './meanings'

/** What stands above a group of columns, and holds for every game in them. */
export interface Heading {
  readonly bowler?: string
  readonly date?: string
}

export interface Column {
  readonly index: number
  readonly label: string
  meaning: Meaning
  readonly frame?: number
  /** Which ball or game it is, where its label says. */
  ordinal?: number
  /** Where a row holds several bowlers or nights, which of them, from 1. Group 0 is common to all. */
  group: number
  heading?: Heading
}

/** A column whose meaning is still being worked out. */
export interface Candidate extends Column {
  readonly suggestion: Suggestion | null
  readonly figure?: Figure
  /** Its numbers have been found to follow from other columns. */
  isFigure?: boolean
  readonly contents: Contents
}

export const having = <Each extends Column>(columns: readonly Each[], ...wanted: Meaning[]): Each[] =>
  columns.filter(({ meaning }) => wanted.includes(meaning))

export const scoreColumns = <Each extends Column>(columns: readonly Each[]): Each[] =>
  columns.filter(({ meaning }) => hasRole(meaning, 'score'))

export const nameColumns = <Each extends Column>(columns: readonly Each[]): Each[] =>
  columns.filter(({ meaning }) => hasRole(meaning, 'name'))

/** The columns of each group. */
export const byGroup = <Each extends Column>(columns: readonly Each[]): Each[][] =>
  [...new Set(columns.map(({ group }) => group))].map((group) =>
    columns.filter((column) => column.group === group),
  )

export const isNumbered = ({ ordinal, frame }: Column): boolean => (ordinal ?? frame) !== undefined

export const nameOf = ({ label, index }: Column): string =>
  label ? `“${label.slice(0, 30)}”` : `column ${index + 1}`
