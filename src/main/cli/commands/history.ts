import type { ListedGame } from '../../features/exchange'
import { formats } from '../../scoring'
import { jsonOption, type Subcommand } from '../command'
import { withDesk } from '../desk'
import { countArgument, filterFrom, withFilterOptions, type FilterOptions } from '../filter'
import { jsonArray, print } from '../output'

function* asJson(games: Iterable<ListedGame>): Generator<string> {
  yield '{\n  "games": '
  yield* jsonArray(games)
  yield '\n}\n'
}

/** Chinese, Japanese and Korean letters take two columns of a terminal. */
const widthOf = (text: string): number =>
  [...text].length + (text.match(/[\u3000-\u9fff\uac00-\ud7af]/g)?.length ?? 0)

const row = (
  when: string,
  sheet: string,
  lane: string,
  bowler: string,
  total: string,
  marks: string,
): string =>
  `${[when.padEnd(16), sheet.padStart(6), lane.padStart(4), bowler + ' '.repeat(Math.max(0, 20 - widthOf(bowler))), total.padStart(5), marks].join('  ').trimEnd()}\n`

function* asTable(games: Iterable<ListedGame>): Generator<string> {
  let isFirst = true
  for (const { date, time, sheet, lane, bowler, total, marks, format, complete } of games) {
    if (isFirst) yield row('Date', 'Sheet', 'Lane', 'Bowler', 'Score', 'Balls')
    isFirst = false
    const about = [marks, format !== 'tenpin' && formats[format].name, !complete && 'unfinished'].filter(
      Boolean,
    )
    yield row(
      `${date} ${time ?? ''}`,
      `${sheet ?? ''}`,
      `${lane ?? ''}`,
      bowler,
      `${total}`,
      about.join(' · '),
    )
  }
  if (isFirst) yield 'No games found.\n'
}

const history: Subcommand<FilterOptions & { limit: number }> = {
  name: 'history',
  order: 4,
  declare: (command) =>
    withFilterOptions(command.description('list games, newest first, those on open lanes too'))
      .option('--limit <n>', 'the most games to list', countArgument, 50)
      .addOption(jsonOption()),

  run: (invocation) =>
    withDesk(invocation, 'read', async ({ features }) => {
      const { options, stdout } = invocation
      const games = features.exchange.newestGames(filterFrom(options), options.limit)
      await print(stdout, options.json ? asJson(games) : asTable(games))
      return 0 as const
    }),
}

export default history
