import { UnusableFile, type Place, type RejectedRow } from '../features/exchange/reading'
import { Failure } from './command'

export const placeOf = ({ row, worksheet }: Place): string =>
  worksheet ? `${worksheet}, row ${row}` : `Row ${row}`

export const rejectionLine = (rejected: RejectedRow): string => `${placeOf(rejected)}: ${rejected.message}\n`

export function fileFailure(file: string, { code, message }: { code: string; message: string }): Failure {
  const advice = code === 'date-order' ? ' Add --date-order dmy or --date-order mdy.' : ''
  return new Failure(`${file}: ${message}${advice}`)
}

/** Runs work that reads a file, and names the file if it cannot be used. */
export async function readingFile<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    throw error instanceof UnusableFile ? fileFailure(file, error) : error
  }
}
