import { basename, resolve } from 'node:path'
import { streamSource, type RejectedRow } from '../../features/exchange/reading'
import { jsonOption, type Invocation, type Subcommand } from '../command'
import { withDesk } from '../desk'
import { fileLabel, noteLines, readingFile, rejectionLine } from '../files'
import { dateArgument, nameArgument } from '../filter'
import { counted, print } from '../output'
import { watched } from '../progress'
import { choicesFrom, fileKinds, withReadingOptions, type ReadingOptions } from '../reading-options'

interface Options extends ReadingOptions {
  bowler?: string
  date?: string
  dryRun?: boolean
}

/** The desk is closed, so no ball can be kept waiting by a long write. */
const batchSize = 20_000

/** Holds the JSON back, so that a failure prints none of it, unless it grows too long to hold. */
function jsonReport(stdout: NodeJS.WritableStream) {
  let held = '{\n  "rejected": ['
  let comma = ''
  return {
    async add(rows: readonly RejectedRow[]): Promise<void> {
      for (const row of rows) {
        held += `${comma}\n    ${JSON.stringify(row)}`
        comma = ','
      }
      if (held.length < 1024 * 1024) return
      await print(stdout, [held])
      held = ''
    },
    end: (imported: number, duplicates: number, future: number): Promise<void> =>
      print(stdout, [
        held,
        `${comma && '\n  '}],\n  "imported": ${imported},\n  "duplicates": ${duplicates}`,
        future > 0 ? `,\n  "future": ${future}\n}\n` : '\n}\n',
      ]),
  }
}

async function fileFor(path: string, { stdin }: Invocation<Options>) {
  if (path !== '-') return { name: basename(path), path: resolve(path) }
  const source = await streamSource(stdin)
  return { name: fileLabel(path), bytes: source.read(0, source.size) }
}

const importCommand: Subcommand<Options> = {
  name: 'import',
  order: 3,
  declare: (command) =>
    withReadingOptions(command)
      .description('add the games in a file to the history')
      .argument('<file>', `${fileKinds}; - for standard input`)
      .option('--bowler <name>', 'for games that name no bowler', nameArgument)
      .option('--date <date>', 'for games that have no date, as 2026-03-06', dateArgument)
      .option('--dry-run', 'say what would be imported, and change nothing')
      .addOption(jsonOption()),

  async run(invocation) {
    const {
      args: [path = ''],
      options,
      stdout,
      stderr,
    } = invocation
    const { bowler, date, dryRun, json } = options
    const report = jsonReport(stdout)
    const onRejected = json
      ? report.add
      : (rows: readonly RejectedRow[]) => print(stderr, rows.map(rejectionLine))

    const {
      imported,
      duplicates,
      rejected,
      notes,
      question,
      future = 0,
    } = await withDesk(invocation, dryRun ? 'read' : 'write', ({ features: { exchange } }) =>
      readingFile(path, async () => {
        const order = {
          file: await fileFor(path, invocation),
          // Nobody is there to be asked, so a date in the future is taken, with a warning.
          choices: { ...choicesFrom(options), bowler, date, allowFuture: true },
        }
        return watched(invocation, 'Importing', (watch) =>
          exchange.importFile(order, { ...watch, dryRun, batchSize, onRejected }).finally(exchange.swept),
        )
      }),
    )

    const warning = `${counted(future, 'game')} ${future === 1 ? 'is' : 'are'} dated after today. Check the order of dates and this PC’s clock.`
    await print(stderr, noteLines(future > 0 ? [...notes, warning] : notes, question))
    const summary = `${dryRun ? 'Would import' : 'Imported'} ${counted(imported, 'game')} · ${counted(duplicates, 'duplicate')} · ${rejected.toLocaleString('en')} rejected\n`
    await (json ? report.end(imported, duplicates, future) : print(stdout, [summary]))
    return rejected > 0 ? 1 : 0
  },
}

export default importCommand
