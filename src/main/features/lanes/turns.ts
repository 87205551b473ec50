import { framesPerLine, liveFrame, startingAt, type Format, type Line } from '../../scoring'
import type { Squad, SquadOnLane, StoredLine } from './records/reading'

/** A ball asks this of every bowler several times over. */
const counted = new WeakMap<Line, { readonly rules: Format; readonly count: number }>()

export function framesDone({ rules, frames }: StoredLine): number {
  const known = counted.get(frames)
  if (known?.rules === rules) return known.count
  const count = liveFrame(rules, frames)
  counted.set(frames, { rules, count })
  return count
}

export const isTotalOnly = ({ state, pencilledTotal, frames, rules }: StoredLine): boolean =>
  state === 'complete' && pencilledTotal !== null && frames.length <= startingAt(rules, 0).length

/** Has a ball still to throw. Owed balls and missed frames never take a turn. */
export function isBowling(bowler: StoredLine): boolean {
  return bowler.presence === 'here' && !isTotalOnly(bowler) && framesDone(bowler) < framesPerLine
}

export const isGameOver = (squad: Squad): boolean => !squad.bowlers.some(isBowling)

/**
 * Those whose game is short of a ball: still bowling, skipped, or owing one. A late bowler's missed frames are not
 * waited for, nor is a team's absentee, whose score is by a rule.
 */
export const unfinished = ({ bowlers, team }: Squad): StoredLine[] =>
  bowlers.filter((bowler) => {
    const { presence, state, frames } = bowler
    if (presence === 'left' || (team !== null && presence === 'skipped' && state === 'blank')) return false
    return isBowling({ ...bowler, presence: 'here' }) || frames.some((frame) => frame.state === 'owing')
  })

export function isMidTurn(bowler: StoredLine, framesPerTurn: number): boolean {
  const done = framesDone(bowler)
  return done < bowler.frames.length || done % framesPerTurn !== 0
}

/**
 * Who bowls next on a lane: whoever was chosen, else whoever is in the middle of a turn, else the
 * first with the fewest frames done. `squads` is the lane's squad, or both of a league's pair.
 */
export function whoIsUp(squads: readonly SquadOnLane[], lane: number): StoredLine | null {
  const waiting = squads.flatMap((squad, side) =>
    squad.bowlers
      .filter((bowler) => isBowling(bowler) && laneOf(squads, side, bowler) === lane)
      .map((bowler) => ({ bowler, squad })),
  )
  const first =
    waiting.find(({ bowler, squad }) => bowler.id === squad.game.chosenLineId) ??
    waiting.find(({ bowler, squad }) => isMidTurn(bowler, squad.visit.framesPerTurn)) ??
    waiting.toSorted((a, b) => framesDone(a.bowler) - framesDone(b.bowler))[0]
  return first?.bowler ?? null
}

/** On a pair, a team changes lanes each frame, and starts each game where it ended the last. */
function laneOf(squads: readonly SquadOnLane[], side: number, bowler: StoredLine): number | undefined {
  const gamesPlayed = (squads[side]?.game.number ?? 1) - 1
  return squads[(side + gamesPlayed + framesDone(bowler)) % squads.length]?.stay.lane
}

/** The frame that the squad as a whole has reached, from 0. */
export function currentFrame(squad: Squad): number {
  const bowling = squad.bowlers.filter(isBowling)
  // Someone catching up does not put the others back.
  const leader = Math.max(0, ...bowling.map(framesDone))
  const inStep = bowling.map(framesDone).filter((done) => done >= leader - 2)
  return bowling.length === 0 ? framesPerLine - 1 : Math.min(...inStep)
}
