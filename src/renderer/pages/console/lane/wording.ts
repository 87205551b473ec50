import type { PlayView, SideView } from '../../../../main/features/consoles'
import type { LineView } from '../../../../main/features/lanes'
import { isStandInName } from '../../../../shared/names'
import type { InputOf } from '../link/link'

export type Entry = InputOf<'device.ball'>['entry']

const marks: Readonly<Record<string, readonly [entry: Entry, said: string]>> = {
  X: [{ pins: 'X' }, 'strike'],
  '/': [{ pins: '/' }, 'spare'],
  '-': [{ pins: 0 }, 'miss'],
  '–': [{ pins: 0 }, 'miss'],
  F: [{ pins: 0, foul: true }, 'foul'],
}

/** A key, or a mark on the sheet. */
export const saidAs = (mark: string): string => marks[mark]?.[1] ?? mark

/** Five-pin has no ten to box, so a rack that falls to the third ball is said alike in every format. */
export const clearedAs = (clearance: string): string => (clearance === 'ten-box' ? 'all down' : clearance)

/** What a key means, given the pins that are marked as left standing. */
export function entryFor(key: string, marked: readonly number[]): Entry {
  const standing = marked.reduce((set, pin) => set | (1 << (pin - 1)), 0)
  if (key === 'Enter') return { standing }
  if (key === 'F' && marked.length > 0) return { standing, foul: true }
  return marks[key]?.[0] ?? { pins: Number(key) }
}

/** The name that the desk gives someone until they have typed their own. */
export const isUnnamed = ({ name }: LineView): boolean => isStandInName(name)

export const gameText = ({ gameNumber, plannedGames }: PlayView): string =>
  `Game ${gameNumber}${plannedGames && plannedGames >= gameNumber ? ` of ${plannedGames}` : ''}`

export const timeText = (leftMs: number): string =>
  leftMs > 0 ? `${Math.ceil(leftMs / 60_000)} min left` : 'Time is up'

export function answerText({ reason, answer }: SideView['calls'][number]): string {
  if (answer === 'coming') return 'Someone is on the way.'
  if (answer === 'declined') return 'Sorry, not this time. Please see the desk.'
  if (reason === 'bowler') return 'The desk said yes. They are on the sheet.'
  return reason === 'time' ? 'The desk has added more time.' : 'The desk said yes. Enjoy your game!'
}
