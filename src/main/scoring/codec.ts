import type { Frame } from './frame'
import type { Line } from './line'
import type { Ball } from './rack'

/**
 * A line in full as compact text, the form that the history stores: `8s@240,1|10|0f,7|~|6?`.
 *
 * `|` parts frames and `,` parts balls. A ball is its count, then `f` for a foul, `s` for a split,
 * and `@` with the pins left standing as hexadecimal bits. `~` is a missed frame, and a closing `?`
 * marks one that owes a ball. Stored data depends on this: extend it, but never change it.
 */
export function encodeLine(line: Line): string {
  return line.map(encodeFrame).join('|')
}

function encodeFrame({ balls, state }: Frame): string {
  if (state === 'missed') return '~'
  let text = ''
  for (const ball of balls) text = text ? `${text},${encodeBall(ball)}` : encodeBall(ball)
  return state === 'owing' ? `${text}?` : text
}

function encodeBall({ pins, foul, split, standing }: Ball): string {
  if (!foul && !split && standing === undefined) return `${pins}`
  return `${pins}${foul ? 'f' : ''}${split ? 's' : ''}${standing === undefined ? '' : `@${standing.toString(16)}`}`
}

/** The reverse of `encodeLine`. Throws a SyntaxError on text that it cannot have written. */
export function decodeLine(text: string): Line {
  return text === '' ? [] : text.split('|').map(decodeFrame)
}

function decodeFrame(text: string): Frame {
  if (text === '~') return { balls: [], state: 'missed' }
  if (text === '?') return { balls: [], state: 'owing' }
  const owing = text.endsWith('?')
  const balls = (owing ? text.slice(0, -1) : text).split(',').map(decodeBall)
  return owing ? { balls, state: 'owing' } : { balls }
}

function decodeBall(text: string): Ball {
  const [, pins, foul, split, standing] = /^(\d+)(f)?(s)?(?:@([\da-f]+))?$/.exec(text) ?? []
  if (!pins) throw new SyntaxError(`“${text}” is not a stored ball`)
  return {
    pins: Number(pins),
    ...(foul && { foul: true }),
    ...(split && { split: true }),
    ...(standing && { standing: parseInt(standing, 16) }),
  }
}
