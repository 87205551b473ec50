import {
  fileSource,
  isComplete,
  isRejected,
  readScores,
  readStream,
  sheetsIn,
  streamSource,
  type Outcome,
  type ReadGame,
  type RejectedRow,
} from '../../features/exchange/reading'
import { formats, printMarks } from '../../scoring'
import { jsonOption, type Subcommand } from '../command'
import { noteLines, placeOf, readingFile, rejectionLine } from '../files'
import { counted, jsonArray, print } from '../output'
import { choicesFrom, fileKinds, withReadingOptions, type ReadingOptions } from '../reading-options'
import { drawSheet } from '../sheet'

/** More rejected rows than this are not held: the file is read again to list them. */
const rejectionsHeld = 10_000

/** Passes the games on, and keeps what is needed to sum them up afterwards. */
function tallied(outcomes: Iterable<Outcome>) {
  const counts = { games: 0, pins: 0, high: 0, unfinished: 0, rejected: 0 }
  const held: RejectedRow[] = []
  return {
    counts,
    *games(): Generator<ReadGame> {
      for (const outcome of outcomes) {
        if (isRejected(outcome)) {
          if (counts.rejected++ < rejectionsHeld) held.push(outcome)
          continue
        }
        if (isComplete(outcome)) {
          counts.games++
          counts.pins += outcome.total
          counts.high = Math.max(counts.high, outcome.total)
        } else counts.unfinished++
        yield outcome
      }
    },
    *rejected(): Generator<RejectedRow> {
      for (const outcome of counts.rejected > held.length ? outcomes : held)
        if (isRejected(outcome)) yield outcome
    },
    summary: () => ({
      games: counts.games,
      average: counts.games ? Math.floor(counts.pins / counts.games) : null,
      high: counts.games ? counts.high : null,
    }),
  }
}

type Tallied = ReturnType<typeof tallied>

const textAsJson = (text: string | null): string => (text === null ? 'null' : JSON.stringify(text))

/** Written out, which takes half the time of `JSON.stringify`. Marks hold nothing that needs escaping. */
function gameAsJson(read: ReadGame): string {
  const { row, worksheet, bowler, date, format, game, total } = read
  const place = `"row":${row}${worksheet === undefined ? '' : `,"worksheet":${textAsJson(worksheet)}`}`
  const about = `"bowler":${textAsJson(bowler)},"date":${textAsJson(date)},"format":"${format.id}"`
  const marks = game && `"${printMarks(format, game.score)}"`
  const frames = game?.score.frames.map((frame) => frame.runningTotal).join() ?? ''
  return `{${place},${about},"marks":${marks},"frames":[${frames}],"total":${total},"complete":${isComplete(read)}}`
}

function* asJson(file: Tallied): Generator<string> {
  yield '{\n  "games": '
  yield* jsonArray(file.games(), gameAsJson)
  yield ',\n  "rejected": '
  yield* jsonArray(file.rejected())
  yield `,\n  "summary": ${JSON.stringify(file.summary())}\n}\n`
}

function* asSheets(file: Tallied): Generator<string> {
  let gap = ''
  for (const read of file.games()) {
    const { bowler, date, format, game, total } = read
    const about = [
      placeOf(read),
      bowler,
      date,
      format.id !== 'tenpin' && format.name,
      !isComplete(read) && 'unfinished',
    ]
    const caption = about.filter(Boolean).join(' · ')
    yield game ? `${gap}${caption}\n${drawSheet(format, game.score)}\n` : `${caption} · ${total}\n`
    gap = game ? '' : '\n'
  }
  const { games, average, high } = file.summary()
  const { unfinished, rejected } = file.counts
  const figures = [
    games ? `${counted(games, 'game')} · average ${average} · high ${high}` : 'No complete games',
    unfinished && `${unfinished} unfinished`,
    rejected && `${rejected} rejected`,
  ]
  yield `${gap}${figures.filter(Boolean).join(' · ')}\n`
}

function* rejectionLines(file: Tallied): Generator<string> {
  for (const rejected of file.rejected()) yield rejectionLine(rejected)
}

const score: Subcommand<ReadingOptions & { stream?: boolean }> = {
  name: 'score',
  order: 2,
  declare: (command) =>
    withReadingOptions(command)
      .description('score every game in a file, and store nothing')
      .argument('[file]', `${fileKinds}; standard input if left out`)
      .option('--stream', 'read one run of balls, ignoring line ends, as game after game')
      .addOption(jsonOption()),

  run({ args: [path = '-'], options: { stream, json, ...options }, stdin, stdout, stderr }) {
    const format = formats[options.format]
    return readingFile(path, async () => {
      if (path === '-' && stdin.isTTY) stderr.write('Type a game a line, then Ctrl+D (Ctrl+Z on Windows).\n')
      const source = await (path === '-' ? streamSource(stdin) : fileSource(path))
      try {
        const { notes, question, outcomes } = stream
          ? { notes: [], question: undefined, outcomes: readStream(source, format) }
          : readScores(await sheetsIn(source, format), { ...choicesFrom(options), format })
        await print(stderr, noteLines(notes, question))
        const file = tallied(outcomes)
        await print(stdout, json ? asJson(file) : asSheets(file))
        if (!json) await print(stderr, rejectionLines(file))
        return file.counts.rejected > 0 ? 1 : 0
      } finally {
        source.close()
      }
    })
  },
}

export default score
