import { z } from 'zod'
import { id, personName } from '../../../shared/inputs'
import { formatIds } from '../../scoring'
import { meanings } from './reading/tables/meanings'

const given = {
  bowler: personName.optional(),
  date: z.iso.date('A date is written like 2026-03-06.').optional(),
}

const yearMessage = 'The year is from 1900 to 2199.'

/** What someone has said about a file, beyond what the file says itself. */
export const importChoices = z.object({
  format: z.enum(formatIds),
  dateOrder: z.enum(['dmy', 'mdy']).nullish(),
  /** For games that have no name, or no date, of their own. */
  ...given,
  /** For dates without one. */
  year: z.int(yearMessage).min(1900, yearMessage).max(2199, yearMessage).nullish(),
  /** Games dated after today are right, and it is this PC's clock that is not. */
  allowFuture: z.boolean().optional(),
  /** For a script, which cannot be asked: rows are rejected where the desk would question the file. */
  rowByRow: z.boolean().optional(),
  /** The meanings of every sheet's columns, and the names of the only sheets to read. */
  columns: z.array(z.enum(meanings)).optional(),
  only: z.array(z.string()).optional(),
  /** Rows that are a bowler's, however like a footer they are. */
  kept: z.array(id).optional(),
  sheets: z
    .array(
      z.object({
        layout: z.enum(['table', 'lines', 'skip']).optional(),
        meanings: z.array(z.enum(meanings)).optional(),
        ...given,
        mends: z
          .array(
            z.object({
              row: id,
              group: z.int().min(0).optional(),
              isLeftOut: z.boolean().optional(),
              ...given,
            }),
          )
          .optional(),
      }),
    )
    .optional(),
  /** Names in the file that have been confirmed to be these regulars. */
  regulars: z.array(z.object({ name: z.string(), regularId: id })).optional(),
})

export type ImportChoices = z.output<typeof importChoices>

/** A dropped file has no path, so it comes as its bytes. */
export type ImportFile = { readonly name: string } & (
  { readonly path: string } | { readonly bytes: Uint8Array }
)

export interface ImportOrder {
  readonly file: ImportFile
  readonly choices: ImportChoices
  /** The centre's, for dates that are instants or are still to come. */
  readonly timeZone: string
  readonly today: string
}

export interface ImportCounts {
  imported: number
  duplicates: number
  rejected: number
}
