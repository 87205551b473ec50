import { refuse } from '../../ipc'
import { encodeLine, formats } from '../../scoring'
import type { Task } from '../../store'
import type { ImportOrder } from './choices'
import { openDuplicates, type LineContent } from './duplicates'
import {
  bytesSource,
  fileSource,
  isRejected,
  planFile,
  readPlans,
  sheetsIn,
  UnusableFile,
  type Outcome,
  type ReadGame,
  type RejectedRow,
  type Source,
} from './reading'

/** What an import would do with one game, or with a row that is not one. */
export type Verdict =
  | { readonly kind: 'new' | 'duplicate'; readonly read: ReadGame; readonly line: LineContent }
  | { readonly kind: 'rejected'; readonly row: RejectedRow }

type Progress = Pick<Task, 'progress' | 'store'>

/** The share of the work that finding the layout and the order of dates takes. */
const surveyShare = 0.15

/** How many opening games have to lack a name, or a date, for the whole file to be said to. */
const gamesLookedAt = 200

/** What none of the opening games has, and an import cannot do without. */
function lacking(outcomes: Iterable<Outcome>): { bowler: boolean; date: boolean } {
  const games: ReadGame[] = []
  let seen = 0
  for (const outcome of outcomes) {
    if (!isRejected(outcome)) games.push(outcome)
    if (++seen === gamesLookedAt) break
  }
  const lacks = (field: 'bowler' | 'date'): boolean => games.length > 0 && games.every((game) => !game[field])
  return { bowler: lacks('bowler'), date: lacks('date') }
}

function* verdictsOn(
  outcomes: Iterable<Outcome>,
  { choices }: ImportOrder,
  task: Progress,
): Generator<Verdict> {
  const duplicates = openDuplicates(task.store)
  try {
    for (const read of outcomes) {
      if (isRejected(read)) {
        yield { kind: 'rejected', row: read }
        continue
      }
      const { row, worksheet, minuteOfDay, lane, format, game, total } = read
      const name = read.bowler ?? choices.bowler
      const businessDay = read.date ?? choices.date
      if (!name)
        yield {
          kind: 'rejected',
          row: { row, worksheet, code: 'no-bowler', message: 'It has no bowler’s name.' },
        }
      else if (!businessDay)
        yield { kind: 'rejected', row: { row, worksheet, code: 'no-date', message: 'It has no date.' } }
      else {
        const line = {
          name,
          businessDay,
          minuteOfDay,
          lane,
          format: format.id,
          balls: encodeLine(game?.line ?? []),
          total,
        }
        yield { kind: duplicates.isDuplicate(line) ? 'duplicate' : 'new', read, line }
      }
    }
  } finally {
    duplicates.close()
  }
}

async function sorter(file: Source, order: ImportOrder, task: Progress) {
  let stage = { from: 0, share: surveyShare }
  let done = 0
  const source: Source = {
    ...file,
    read(position, length) {
      // A workbook's index is at its end, and is read in one large piece that is no sign of progress.
      if (length <= 64 * 1024)
        done = Math.max(done, stage.from + (stage.share * position) / Math.max(1, file.size))
      task.progress(done, 1)
      return file.read(position, length)
    },
  }
  const options = { ...order.choices, format: formats[order.choices.format], needsDates: true }
  const plans = planFile(await sheetsIn(source, options.format), options)

  return {
    plans,
    read() {
      const { notes, dateOrder, outcomes } = readPlans(plans, options)
      const lacks = lacking(outcomes)
      stage = { from: surveyShare, share: 1 - surveyShare }
      return { notes, dateOrder, lacks, verdicts: verdictsOn(outcomes, order, task) }
    },
  }
}

export type Sorter = Awaited<ReturnType<typeof sorter>>

/** In a task: opens the file for the length of `work`. A file that cannot be used becomes a refusal. */
export async function sorting<Result>(
  order: ImportOrder,
  task: Progress,
  work: (sorter: Sorter) => Result,
): Promise<Result> {
  let source: Source | undefined
  try {
    source = 'path' in order.file ? await fileSource(order.file.path) : bytesSource(order.file.bytes)
    return work(await sorter(source, order, task))
  } catch (error) {
    if (error instanceof UnusableFile) refuse(error.code, error.message)
    throw error
  } finally {
    source?.close()
  }
}
