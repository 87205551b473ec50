import { refuse } from '../../ipc'
import { encodeLine, formats } from '../../scoring'
import type { Store, Task } from '../../store'
import type { ImportOrder } from './choices'
import { openDuplicates, type Known, type LineContent } from './known/duplicates'
import { erasedIn, personOf, type Person } from './known/erased'
import type { Origin } from './known/origins'
import {
  bytesSource,
  fileSource,
  isRejected,
  planFile,
  readPlans,
  sheetsIn,
  UnusableFile,
  type Fault,
  type Outcome,
  type ReadGame,
  type RejectedRow,
  type Source,
} from './reading'

/** What an import would do with one game, or with a row that is not one. */
export type Verdict =
  | {
      readonly kind: 'new'
      readonly read: ReadGame
      readonly line: LineContent
      readonly regularId: number | null
      readonly origin?: Origin
    }
  | { readonly kind: 'duplicate'; readonly read: ReadGame; readonly line: LineContent; readonly known: Known }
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

/** Why a game cannot be imported as it stands, if it cannot. */
function objectionTo({ bowler, date }: ReadGame, { today, choices }: ImportOrder): Fault | null {
  if (!bowler) return { code: 'no-bowler', message: 'It has no bowler’s name.' }
  if (!date) return { code: 'no-date', message: 'It has no date.' }
  if (date <= today || choices.allowFuture) return null
  return { code: 'future-date', message: `It is dated ${date}, which is in the future.` }
}

/** A game as it will be stored, and as its file has it. They are one object unless a mend parts them. */
function contentsOf(read: ReadGame): [line: LineContent, written: LineContent] {
  const { bowler, date, written, minuteOfDay, lane, format, game, total } = read
  const line = {
    name: bowler ?? '',
    businessDay: date ?? '',
    minuteOfDay,
    lane,
    format: format.id,
    balls: encodeLine(game?.line ?? []),
    total,
  }
  const [name, businessDay] = [written?.bowler ?? line.name, written?.date ?? line.businessDay]
  return [
    line,
    name === line.name && businessDay === line.businessDay ? line : { ...line, name, businessDay },
  ]
}

function* writtenGames(outcomes: Iterable<Outcome>): Generator<LineContent> {
  for (const read of outcomes) if (!isRejected(read)) yield contentsOf(read)[1]
}

function* verdictsOn(
  outcomes: Iterable<Outcome>,
  erased: ReadonlyMap<string, Person>,
  { choices }: ImportOrder,
  store: Store,
): Generator<Verdict> {
  const regulars = new Map(choices.regulars?.map(({ name, regularId }) => [name, personOf(store, regularId)]))
  const duplicates = openDuplicates(store)
  try {
    for (const read of outcomes) {
      if (isRejected(read)) {
        yield { kind: 'rejected', row: read }
        continue
      }
      const [line, written] = contentsOf(read)
      const former = erased.get(written.name)
      const person = former ?? regulars.get(line.name)
      const stored = person ? { ...line, name: person.name } : line
      const known =
        duplicates.pair(written, former?.regularId) ?? (line === written ? null : duplicates.pair(line))
      if (known) yield { kind: 'duplicate', read, line: former ? stored : line, known }
      else {
        const isAsWritten = stored.name === written.name && stored.businessDay === written.businessDay
        const origin = isAsWritten ? undefined : { ...written, name: former ? null : written.name }
        yield { kind: 'new', read, line: stored, regularId: person?.regularId ?? null, origin }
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
  const options = {
    ...order.choices,
    format: formats[order.choices.format],
    timeZone: order.timeZone,
    needsDates: true,
  }
  const plans = planFile(await sheetsIn(source, options.format), options)

  return {
    plans,
    read() {
      const { notes, question, dateOrder, lacksYear, outcomes, checked } = readPlans(plans, options)
      const lacks = lacking(outcomes)
      const games = (): Iterable<Outcome> => checked((game) => objectionTo(game, order))
      const erased = erasedIn(task.store, writtenGames(games()))
      const formers = [...erased.values()].map(
        ({ name }) => `The file has games of a bowler who was erased. They stand under “${name}”.`,
      )
      stage = { from: surveyShare, share: 1 - surveyShare }
      return {
        notes: [...formers, ...notes],
        question,
        dateOrder,
        lacksYear,
        lacks,
        verdicts: verdictsOn(games(), erased, order, task.store),
      }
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
