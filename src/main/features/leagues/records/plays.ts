import { decodeLine, formats, framesPerLine, liveFrame } from '../../../scoring'
import type { LineRow } from '../../lanes'
import { absent, hasScore, isBaker, pending, type Play, type Rules } from '../season'

export type EntryLine = Pick<
  LineRow,
  | 'id'
  | 'bowlerNo'
  | 'format'
  | 'presence'
  | 'hidden'
  | 'state'
  | 'total'
  | 'balls'
  | 'handicap'
  | 'corrected'
  | 'businessDay'
>

/** One bowler's line in each game that their squad has begun; null where they are not on its sheet. */
export type EntryLines = readonly (EntryLine | null)[]

const finished = new Map<string, Play>()

/** One object for all games of a score. A big league has 30,000 games, and each object lengthens a garbage collection. */
function bowled(pins: number, isCorrected: boolean): Play {
  const key = `${pins} ${isCorrected}`
  const play = finished.get(key) ?? { kind: 'bowled', pins, missedFrames: 0, isCorrected }
  finished.set(key, play)
  return play
}

/** What a line means to a league. Being skipped with no ball thrown is being absent. */
function playOf(line: EntryLine | null): Play {
  if (!line) return absent
  if (line.hidden) return pending
  const isCorrected = line.corrected === 1
  if (line.state === 'complete') return bowled(line.total, isCorrected)
  if (line.state === 'blank') return line.presence === 'here' ? pending : absent
  const frames = decodeLine(line.balls)
  const isOver = line.presence !== 'here' || liveFrame(formats[line.format], frames) === framesPerLine
  const missed = frames.filter(({ state }) => state === 'missed').length
  return isOver && !frames.some(({ state }) => state === 'owing')
    ? { kind: 'partial', pins: line.total, missedFrames: missed + framesPerLine - frames.length, isCorrected }
    : { kind: 'bowling', pins: line.total, missedFrames: missed, isCorrected }
}

/** Each game of the night. Whoever is away from their latest game stays away, as on the lane. */
export function playsOf(rules: Rules, lines: EntryLines, absentGames: number): Play[] {
  const latest = lines.findLastIndex((_, game) => !isBaker(rules, game))
  return Array.from({ length: rules.games }, (_, game) => {
    if (game < lines.length && !isBaker(rules, game)) return playOf(lines[game] ?? null)
    const isAway = latest < 0 ? (absentGames >> game) & 1 : lines[latest]?.presence !== 'here'
    return isAway ? absent : pending
  })
}

/** A team is never absent from a Baker game: it bowls it, or forfeits it. */
export function bakerPlayOf(line: EntryLine | null): Play {
  const play = playOf(line)
  return hasScore(play) ? play : pending
}
