import { formats, printMarks } from '../../../scoring'
import { bytesSource, isRejected, readScores } from '.'

/** The worked game of the rules, 177, in each way that a file can hold it. */
export const classic = {
  marks: '81 6/ X X 35 9/ X 6/ X 7/9',
  counts: '8 1 6 4 10 10 3 5 9 1 10 6 4 10 7 3 9',
  frames: '81,6/,X,X,35,9/,X,6/,X,7/9',
  boxes: '8,1,6,4,10,,10,,3,5,9,1,10,,6,4,10,,7,3,9',
}

export const times = (count, label) => Array.from({ length: count }, (_, at) => label(at + 1)).join(',')

export const ballLabels = (label) => `${times(10, (n) => `${label(n, 1)},${label(n, 2)}`)},${label(10, 3)}`

export function read(content, { format = 'tenpin', ...options } = {}) {
  const source = bytesSource(typeof content === 'string' ? Buffer.from(content) : content)
  const { outcomes, notes } = readScores(source, { format: formats[format], ...options })
  const all = [...outcomes]
  return {
    all,
    notes,
    marks: all.map((each) =>
      isRejected(each) ? each.code : each.game && printMarks(each.format, each.game.score),
    ),
    /** `Maria 2026-03-06 177` for a game, with `…` if it is unfinished, and `3 invalid-ball` for a rejected row. */
    brief: all.map((each) =>
      isRejected(each)
        ? `${each.row} ${each.code}`
        : [each.bowler, each.date, `${each.total}${each.game?.score.complete === false ? '…' : ''}`]
            .filter(Boolean)
            .join(' '),
    ),
  }
}
