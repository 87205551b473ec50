import { decodeLine, formats, framesPerLine, liveFrame } from '../../scoring'
import type { LineRow } from '../lanes'
import { absent, pending, type Play } from './season'

export type EntryLine = Pick<
  LineRow,
  'id' | 'bowlerNo' | 'format' | 'presence' | 'hidden' | 'state' | 'total' | 'balls'
>

/** One bowler's line in each game that their squad has begun; null where they are not on its sheet. */
export type EntryLines = readonly (EntryLine | null)[]

/** What a line means to a league. Being skipped with no ball thrown is being absent. */
function playOf(line: EntryLine | null): Play {
  if (!line) return absent
  if (line.hidden) return pending
  if (line.state === 'complete') return { kind: 'bowled', pins: line.total, missedFrames: 0 }
  if (line.state === 'blank') return line.presence === 'here' ? pending : absent
  const frames = decodeLine(line.balls)
  const isOver = line.presence !== 'here' || liveFrame(formats[line.format], frames) === framesPerLine
  const missed = frames.filter(({ state }) => state === 'missed').length
  return isOver && !frames.some(({ state }) => state === 'owing')
    ? { kind: 'partial', pins: line.total, missedFrames: missed + framesPerLine - frames.length }
    : { kind: 'bowling', pins: line.total, missedFrames: missed }
}

/** Each game of the night. Whoever is away from the latest game stays away, as on the lane. */
export function playsOf(lines: EntryLines, absentGames: number, gameCount: number): Play[] {
  return Array.from({ length: gameCount }, (_, game) => {
    if (game < lines.length) return playOf(lines[game] ?? null)
    const isAway = lines.length === 0 ? (absentGames >> game) & 1 : lines.at(-1)?.presence !== 'here'
    return isAway ? absent : pending
  })
}
