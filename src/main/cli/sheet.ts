import { boxesIn, framesPerLine, printMarks, type Format, type LineScore } from '../scoring'

const centred = (text: string, width: number): string =>
  text.padStart(Math.floor((width + text.length) / 2)).padEnd(width)

/** A frame's marks, one to a box. A lone strike goes in the right-hand box, as on paper. */
function boxes(marks: string, count: number): string {
  const balls = (marks.match(/\[F?\d+\]|\(\d\)|./g) ?? []).map((ball) => ball.replace(/[[\]]/g, ''))
  if (count === 2 && marks === 'X') return '  X'
  return Array.from({ length: count }, (_, box) => balls[box] ?? ' ').join(' ')
}

/** One game as a score sheet, with its frames across the page. */
export function drawSheet(format: Format, score: LineScore): string {
  const marks = printMarks(format, score).split(' ')
  const frames = Array.from({ length: framesPerLine }, (_, index) => [
    `${index + 1}`,
    boxes(marks[index] ?? '', boxesIn(format, index)),
    `${score.frames[index]?.runningTotal ?? ''}`,
  ])
  const columns = [...frames, ['Total', score.penalty ? `-${score.penalty}` : '', `${score.total}`]]
  // Three-ball frames go without margins, to fit 80 columns.
  const margin = format.ballsPerFrame === 2 ? 2 : 0
  const widths = columns.map((cells) => Math.max(5, ...cells.map((cell) => cell.length + margin)))
  const rule = (left: string, join: string, right: string): string =>
    `${left}${widths.map((width) => '─'.repeat(width)).join(join)}${right}\n`
  const row = (line: number): string =>
    `│${columns.map((cells, at) => centred(cells[line] ?? '', widths[at] ?? 0)).join('│')}│\n`
  return rule('┌', '┬', '┐') + row(0) + rule('├', '┼', '┤') + row(1) + row(2) + rule('└', '┴', '┘')
}
