import {
  mayBeBowlers,
  UnusableFile,
  type Place,
  type Question,
  type RejectedRow,
} from '../features/exchange/reading'
import { Refusal } from '../ipc/refusal'
import { Failure } from './command'

export const placeOf = ({ row, worksheet }: Place): string =>
  worksheet ? `${worksheet}, row ${row}` : `Row ${row}`

export const rejectionLine = (rejected: RejectedRow): string => {
  const remedy = mayBeBowlers(rejected) ? ` If it is a bowler’s, add --keep-rows ${rejected.row}.` : ''
  return `${placeOf(rejected)}: ${rejected.message}${remedy}\n`
}

export const fileLabel = (path: string): string => (path === '-' ? 'Standard input' : path)

/** What the desk would ask about, as the options that answer it. */
const advice: Readonly<Record<string, string>> = {
  'date-order': ' Add --date-order dmy or --date-order mdy.',
  'no-year': ' Add --year YYYY.',
  'no-scores':
    ' If it does hold single games, say what its columns are, as in --columns bowler,date,skip,score.',
  'no-bowler': ' Add --bowler NAME, or say which column has the names with --columns.',
  'no-date': ' Add --date YYYY-MM-DD.',
  'no-bowler-or-date': ' Add --bowler NAME and --date YYYY-MM-DD.',
}

const advised = ({ code, message }: Question): string => `${message}${advice[code] ?? ''}`

/** What was assumed about a file and what is still in doubt, for standard error. */
export const noteLines = (notes: readonly string[], question?: Question): string[] =>
  [...notes, ...(question ? [advised(question)] : [])].map((note) => `${note}\n`)

/** Runs work that reads a file, and names the file if it cannot be used. */
export async function readingFile<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    if (!(error instanceof UnusableFile || error instanceof Refusal)) throw error
    throw new Failure(`${fileLabel(path)}: ${advised(error)}`)
  }
}
