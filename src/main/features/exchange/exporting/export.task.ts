import { formats } from '../../../scoring'
import type { Task } from '../../../store'
import type { HistoryFilter } from '../../history'
import { ballsAsCounts, detailedJson, framesAsMarks, gamesTable, type ListedLine } from './exported'
import { allLines, measure } from './listing'
import { exportVersion } from '../reading'
import { extensionOf } from '../../../spreadsheets'
import { inBlocks, writeTable, writeWhole } from '../../../spreadsheets/writing'

function* jsonOf(lines: Iterable<ListedLine>): Generator<string> {
  yield `{\n  "version": ${exportVersion},\n  "games": [`
  let comma = ''
  for (const line of lines) {
    yield `${comma}\n    ${JSON.stringify(detailedJson(line))}`
    comma = ','
  }
  yield '\n  ]\n}\n'
}

/** Writes the lines that match as the kind of file that the path names, and returns how many there were. */
export default function exportLines(
  { path, filter }: { path: string; filter: HistoryFilter },
  task: Task,
): number {
  const { count, hasThreeBallFrames, hasBaker } = measure(task.store, filter)
  function* lines(): Generator<ListedLine> {
    let done = 0
    for (const line of allLines(task.store, filter)) {
      task.progress(++done, count)
      yield line
    }
  }
  const kind = extensionOf(path)
  const balls =
    kind === 'xlsx' ? framesAsMarks : ballsAsCounts(hasThreeBallFrames ? formats.duckpin : formats.tenpin)
  if (kind === 'json') writeWhole(path, inBlocks(jsonOf(lines())))
  else writeTable(path, gamesTable(lines(), balls, hasBaker))
  return count
}
