import { perfectScore, type Format, type Game } from '../../../../scoring'
import { isFault, quoted, type Fault, type Result } from '../outcome'
import { saysAbsent } from '../words'

/** What people and programs put in a cell that they mean to leave empty. */
export const isNothing = (text: string): boolean =>
  text === '' || /^([-–—.]+|n\/?a|null|none|nan)$/i.test(text)

/** A whole number without the `.0` or exponent that some programs give it. Other text is unchanged. */
export function wholeNumber(text: string): string {
  if (!/^\d+(\.0+|(\.\d+)?e[+-]?\d\d?)$/i.test(text)) return text
  return Number.isInteger(Number(text)) ? `${Number(text)}` : text
}

/** League programs put an x on a game that was bowled, but does not count for the team. */
const unmarked = (text: string): string =>
  text.length > 2 ? text.replace(/^x ?(?=\d{2,3}$)|(?<=^\d{3})x$/i, '') : text

/** The number in a cell as a spreadsheet would add it up: with any decimals, and even if it is an absent score. */
export function numberIn(text: string): number | null {
  const digits = /^[abvx]? ?(\d+(?:[.,]\d+)?)[abvx]?$/i.exec(text.length > 4 ? wholeNumber(text) : text)?.[1]
  return digits ? Number(digits.replace(/,(?=\d{3}$)/, '').replace(',', '.')) : null
}

export const absent = (text: string): Fault => ({
  code: 'invalid-total',
  message: `${quoted(text)} stands for an absent bowler, not for a game bowled.`,
})

export function readTotal(format: Format, text: string): number | Fault {
  const digits = wholeNumber(unmarked(text).replace(/,0+$/, ''))
  const best = perfectScore(format)
  if (/^\d+$/.test(digits) && Number(digits) <= best) return Number(digits)
  if (/^([abv] ?\d+|\d+ ?[abv])$/i.test(text) || saysAbsent(text)) return absent(text)
  return { code: 'invalid-total', message: `${quoted(text)} is not a score from 0 to ${best}.` }
}

export function totalOnly(format: Format, text: string): Result | Fault {
  const total = readTotal(format, text)
  return typeof total === 'number' ? { game: null, total } : total
}

/** The game, if it scores what the file says that it does. */
export function checked(game: Game | Fault, stated: number | null): Result | Fault {
  if (isFault(game)) return game
  const { total, complete } = game.score
  if (stated === null || stated === total) return { game, total }
  const balls = complete ? 'the balls score' : 'the balls stop short of a whole game, at'
  return { code: 'total-mismatch', message: `The total says ${stated}, but ${balls} ${total}.` }
}
