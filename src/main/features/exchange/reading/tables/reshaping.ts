import { bowl, framesPerLine, lastFrame, type Format } from '../../../../scoring'
import { headOf, labelledSheet, type Row, type Sheet } from '../../../../spreadsheets/reading'
import { ballsIn, tenthFrom } from '../games/boxes'
import { isNothing, wholeNumber } from '../games/totals'
import { isFault, quoted } from '../outcome'
import type { Plan } from '../plan'
import { couldBeName } from '../words'
import type { Column } from './column'
import { fillLabel, type Header } from './header-row'
import { ordinalIn } from './labels'

// Sheets that do not have a game a row under labels are made into ones that do. A game's row is its first.

type Found = Pick<Plan, 'header' | 'columns'>
type Reshaped = readonly [labels: readonly string[], rows: () => Iterable<Row>, note: string]

const flawed = (number: number, flaw: string): Row => ({ number, cells: [], flaw })

/** More games than this are not bowled side by side, so the oldest has ended. */
const mostOpenGames = 1000

const aboutAGame = ['bowler', 'firstName', 'lastName', 'date', 'lane', 'format', 'absent']
const countLabel = /^(pins?|pinfall|count|knocked|marks?|result)([ _]*(down|hit|knocked|knocked[ _]*down))?$/i
const keyLabel = /^(game|match|session|series|player|bowler)[ _]*(id|no\.?|num|number|#)?$/i

/** A row for each frame, or for each ball. */
function fromFrames(sheet: Sheet, header: Header, columns: readonly Column[]): Reshaped | null {
  const at = header.suggestions.findIndex((each) => each?.meaning === 'frameNumber')
  if (at < 0 || columns.some((column) => column.frame)) return null
  const numbered = columns.filter(
    ({ meaning, label }) => meaning === 'ball' || (meaning === 'ignore' && ordinalIn(label)),
  )
  const balls =
    numbered.length > 0 ? numbered : columns.filter(({ label }) => countLabel.test(label)).slice(0, 1)
  if (balls.length === 0) return null
  const about = columns.filter(({ meaning }) => aboutAGame.includes(meaning))
  // These tell one game from another that is being bowled beside it.
  const keys = columns.filter(({ meaning, label }) => /^bowler|Name$/.test(meaning) || keyLabel.test(label))
  const under = ({ cells }: Row, some: readonly Column[]): string[] =>
    some.map(({ index }) => cells[index] ?? '')
  const end = header.rows.at(-1)?.number ?? 0
  const isFromZero = headOf(sheet.rows()).find(({ number }) => number > end)?.cells[at] === '0'
  const frameLabels = Array.from({ length: framesPerLine }, (_, index) => `Frame ${index + 1}`)

  function gameRow({ first, frames }: { first: Row; frames: string[][] }): Row {
    const boxes = frameLabels.map((_, index) =>
      index < lastFrame ? frames[index] : tenthFrom(frames.slice(lastFrame)),
    )
    return {
      number: first.number,
      cells: [...under(first, about), ...boxes.map((box = []) => box.join(' '))],
    }
  }

  function* rows(): Generator<Row> {
    const open = new Map<string, Parameters<typeof gameRow>[0]>()
    let key = ''
    for (const row of sheet.rows()) {
      if (row.number <= end || row.cells[at] === header.labels[at]) continue
      const written = wholeNumber(row.cells[at] ?? '')
      const index = fillLabel.test(written) ? framesPerLine : Number(written || NaN) - (isFromZero ? 0 : 1)
      if (row.flaw || !/^(\d|1[01])$/.test(`${index}`)) {
        yield flawed(row.number, row.flaw ?? `${quoted(written)} is not the number of a frame.`)
        continue
      }
      // A name may be written on a game's first row alone.
      if (under(row, keys).some(Boolean)) key = under(row, keys).join('\t')
      const earlier = open.get(key)
      // The count of balls bounds a game's memory. One with more than three in a frame is rejected anyway.
      const hasEnded =
        earlier && (index + 1 < earlier.frames.length || (earlier.frames[index]?.length ?? 0) > 3)
      if (hasEnded && open.delete(key)) yield gameRow(earlier)
      const game = open.get(key) ?? { first: row, frames: [] }
      open.set(key, game)
      const thrown = under(row, balls).filter((cell) => cell === '-' || !isNothing(cell))
      game.frames[index] = [...(game.frames[index] ?? []), ...thrown.map(wholeNumber)]
      const [oldest] = open.size > mostOpenGames ? open : []
      if (oldest && open.delete(oldest[0])) yield gameRow(oldest[1])
    }
    for (const game of open.values()) yield gameRow(game)
  }
  const note = `Rows were put together into games by the column ${quoted(header.labels[at] ?? '')}.`
  return [[...about.map(({ label }) => label), ...frameLabels], rows, note]
}

/** The names and balls in a row such as `Al 10`, or `Al 10, Bo 7, Bo 3`. */
function turnsIn({ cells }: Row): { name: string; ball: string }[] {
  const words = cells.flatMap((cell) => cell.match(/[^\s,;:]+/g) ?? [])
  const turns = words.join(' ').split(/(?<= (?:\d\d?|[XF/-])) (?=\p{L}{2})/u)
  return turns.map((turn) => ({ name: turn.replace(/ \S+$/, ''), ball: turn.split(' ').at(-1) ?? '' }))
}

/** A name and one ball at a time, while the bowlers take turns. */
function fromTurns(sheet: Sheet, format: Format, head: readonly Row[]): Reshaped | null {
  const turns = head.flatMap(({ number, cells }) => turnsIn({ number, cells: cells.slice(0, 50) }))
  const named = turns.filter(({ name, ball }) => /^(1[0-5]|[\dXF/-])$/i.test(ball) && couldBeName(name))
  const bowlers = new Set(named.map(({ name }) => name))
  // A very long cell may have been cut short, and `X X` is no name.
  if (head.some(({ cells }) => cells.some((cell) => cell.length > 500 || /^X\b| X X/i.test(cell))))
    return null
  if (named.length < Math.max(10, turns.length * 0.8, bowlers.size * 4)) return null
  function* rows(): Generator<Row> {
    const open = new Map<string, { number: number; balls: string[] }>()
    for (const row of sheet.rows())
      for (const { name, ball } of turnsIn(row)) {
        const { number, balls } = open.get(name) ?? { number: row.number, balls: [] }
        open.set(name, { number, balls })
        // After a slip nothing shows where a bowler's next game begins, so the rest are not tried.
        if (balls.length > 3 * framesPerLine || balls.push(ball) < framesPerLine) continue
        const entries = ballsIn(format, balls)
        const game = isFault(entries) ? entries : bowl(format, entries)
        if (isFault(game) || !game.score.complete) continue
        open.delete(name)
        yield { number, cells: [name, balls.join(' '), `${game.score.total}`] }
      }
    for (const [name, { number }] of open)
      yield flawed(number, `From here on, the balls of ${quoted(name)} do not make a whole game.`)
  }
  return [['Name', 'Rolls', 'Score'], rows, 'Each bowler’s balls were put together into games.']
}

/** Lines such as `154 Maria Ruiz`, with or without a member's number in between. */
function fromScoreFirst(sheet: Sheet, head: readonly Row[]): Reshaped | null {
  function parted({ number, cells }: Row): Row {
    const parts = /^(\d{2,3})(?: +\d{4,})? +(\p{L}\D+)$/u.exec(cells.join('\t'))
    return parts ? { number, cells: parts.slice(1) } : flawed(number, 'It is not a score and a name.')
  }
  const named = head.map(parted).filter(({ cells: [, name = ''] }) => couldBeName(name))
  if (named.length < head.length * 0.6 || !named.some(({ cells }) => Number(cells[0]) >= 100)) return null
  function* rows(): Generator<Row> {
    for (const row of sheet.rows()) yield parted(row)
  }
  return [['Score', 'Name'], rows, 'Each line was read as a score and then a name.']
}

/** The sheet in its new shape and a note that says so, if it has one of these shapes. */
export function reshaped(sheet: Sheet, format: Format, { header, columns }: Found): [Sheet, string] | null {
  const head = (header?.known ?? 0) < 2 && !sheet.labels ? headOf(sheet.rows()) : []
  const byFrames = header && fromFrames(sheet, header, columns)
  const made = byFrames ?? fromTurns(sheet, format, head) ?? fromScoreFirst(sheet, head)
  return made && [{ ...sheet, ...labelledSheet(made[0], made[1]), name: sheet.name }, made[2]]
}
