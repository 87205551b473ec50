import type { Format } from '../../../scoring'
import type { DateOrder } from './dates'
import { partLine, readLine } from './line'
import { isFault, type Outcome } from './outcome'
import type { Source } from './source'
import { linesOf } from './text'

export function readScores(source: Source, { format }: { format: Format; dateOrder?: DateOrder }) {
  function* outcomes(): Generator<Outcome> {
    for (const { number: row, text } of linesOf(source)) {
      if (text.trim() === '') continue
      const parts = partLine(format, text)
      const about = { bowler: parts.name || null, date: null, minuteOfDay: null, lane: null, format }
      for (const result of readLine(format, parts))
        yield isFault(result) ? { row, ...result } : { row, ...about, ...result }
    }
  }
  return { notes: [] as string[], outcomes: { [Symbol.iterator]: outcomes } }
}
