import { formats, printMarks } from '../../../scoring'
import { bytesSource, isRejected, readScores, sheetsIn } from '.'
import { plainSheets } from './kinds'

/** The worked game of the rules, 177, in each way that a file can hold it. */
export const classic = {
  marks: '81 6/ X X 35 9/ X 6/ X 7/9',
  counts: '8 1 6 4 10 10 3 5 9 1 10 6 4 10 7 3 9',
  frames: '81,6/,X,X,35,9/,X,6/,X,7/9',
  boxes: '8,1,6,4,10,,10,,3,5,9,1,10,,6,4,10,,7,3,9',
}

export const times = (count, label) => Array.from({ length: count }, (_, at) => label(at + 1)).join(',')

export const ballLabels = (label) => `${times(10, (n) => `${label(n, 1)},${label(n, 2)}`)},${label(10, 3)}`

const sourceOf = (content) => bytesSource(typeof content === 'string' ? Buffer.from(content) : content)

export const read = (content, options?) => readSheets(plainSheets(sourceOf(content)), options)

/** Also for the kinds of file whose parser is loaded on demand. */
export const readAny = async (content, options?) =>
  readSheets(await sheetsIn(sourceOf(content), formats[options?.format ?? 'tenpin']), options)

export function readSheets(sheets, { format = 'tenpin', ...options } = {}) {
  const { outcomes, notes } = readScores(sheets, { format: formats[format], ...options })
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

/** A workbook's sheets, from rows of comma-separated cells by the name of their tab. */
export const tabs = (sheets) =>
  Object.entries(sheets).map(([name, text]) => ({
    ...plainSheets(sourceOf(text))[0],
    name,
    isDelimited: false,
  }))

/** The games alone, as `Al 03-06 150 160; Bo 03-06 140`: a run of one bowler and day shares its opening. */
export function gamesIn({ all }) {
  const games = all.filter((each) => !isRejected(each))
  const about = (game) => [game?.bowler, game?.date?.slice(5)].filter(Boolean).join(' ')
  return games
    .map((game, at) =>
      at > 0 && about(game) === about(games[at - 1])
        ? ` ${game.total}`
        : `; ${`${about(game)} ${game.total}`.trim()}`,
    )
    .join('')
    .slice(2)
}
