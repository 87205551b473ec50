import { z } from 'zod'
import { personName } from '../../../../shared/inputs'
import { command, query, refuse, type Services } from '../../../ipc'
import { allPins, pinNumbers, scoreLine, seededRandom, type Line, type Random } from '../../../scoring'
import { scorecardView, type ScorecardView } from '../../lanes'
import { inLounge } from '../access'
import { bowlTurn, format, speeds, sweepMs, turnIn, type Speed } from './game'
import type { HighScores } from './high-scores'
import { lane, roll, type ArcadeLane } from './pinfall'

interface Game {
  readonly names: readonly string[]
  readonly speed: Speed
  readonly lines: readonly Line[]
  /** By player, once the game is over. */
  readonly scoreIds: readonly number[]
}

export interface ArcadeView {
  readonly lane: ArcadeLane
  readonly speed: Speed
  readonly sweepMs: number
  /** `id` is the player's place in the order, and `scoreId` their entry among the high scores. */
  readonly players: readonly (ScorecardView & { id: number; name: string; scoreId: number | null })[]
  /** Null once the game is over. */
  readonly up: { player: number; frame: number; ball: number; standing: readonly number[] } | null
}

function viewOf({ names, speed, lines, scoreIds }: Game): ArcadeView {
  const turn = turnIn(lines)
  return {
    lane,
    speed,
    sweepMs: sweepMs[speed],
    players: names.map((name, id) => ({
      ...scorecardView(format, lines[id] ?? []),
      id,
      name,
      scoreId: scoreIds[id] ?? null,
    })),
    up: turn && {
      player: turn.player,
      frame: turn.frame,
      ball: turn.ball,
      standing: pinNumbers(turn.standing),
    },
  }
}

const playerName = personName.refine((name) => [...name].length <= 16, 'A name is at most 16 characters.')
const playersMessage = 'A game is for one to three players.'

/** A game lives in memory. Only its final scores are written, and only to the high-score table. */
export function createArcade({ afterCommit }: Services, highScores: HighScores, random: Random) {
  let game: Game | undefined

  function moveOn(next: Game): ArcadeView {
    afterCommit(() => (game = next))
    return viewOf(next)
  }

  return {
    /** A ball into the pocket, for the picture on the front page. */
    bowlingPoster: query({
      input: z.void(),
      access: inLounge,
      run: () => ({ lane, pinfall: roll(lane.pocket, allPins(format), seededRandom(1)) }),
    }),

    startBowling: command({
      input: z.object({
        names: z.array(playerName).min(1, playersMessage).max(3, playersMessage),
        speed: z.enum(speeds),
      }),
      access: inLounge,
      run({ names, speed }) {
        const named = names.map((name, index) => name || `Player ${index + 1}`)
        return moveOn({ names: named, speed, lines: names.map(() => []), scoreIds: [] })
      },
    }),

    /** `releaseX` is where the sweep had got to, in inches from the centre. */
    bowl: command({
      input: z.object({ releaseX: z.number().min(-lane.sweepReach).max(lane.sweepReach) }),
      access: inLounge,
      run({ releaseX }) {
        const turn = game && turnIn(game.lines)
        if (!game || !turn) refuse('no-game', 'That game is over. Start another.')
        const { lines, shot } = bowlTurn(game.lines, turn, releaseX, random)
        const { names, speed } = game
        const scoreIds = turnIn(lines)
          ? []
          : names.map((name, index) =>
              highScores.enter(speed, name, scoreLine(format, lines[index] ?? []).total),
            )
        return { shot, game: moveOn({ ...game, lines, scoreIds }) }
      },
    }),
  }
}
