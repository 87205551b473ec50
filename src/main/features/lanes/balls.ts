import { z } from 'zod'
import { id, onLane } from '../../../shared/inputs'
import { anyoneAtDesk, attendant, command, query, refuse, type Access, type Caller } from '../../ipc'
import { encodeLine, liveFrame, readFrame, type Line } from '../../scoring'
import type { ActionKind } from '../../store'
import { nameAt } from './baker/order'
import { squadSubject, type LaneAction, type LanesContext } from './context'
import { ballsIn, nextBox, withBall, withoutBall, withSplitToggled } from './edits'
import { entry, frameIndex, place, type Place } from './inputs'
import { kinds } from './kinds'
import { withFrameMoved } from './moving'
import type { Squad, SquadOnLane, StoredLine } from './records/reading'
import { gamesTable, linesTable } from './records/rows'
import { isGameOver, isMidTurn, whoIsUp } from './turns'
import { targetView, type TargetView } from './views/target-view'

/** Balls as they are thrown, and corrections to them. */
export function createBalls({ act, read, journal }: LanesContext) {
  function upOn(lane: number): { bowler: StoredLine; squad: SquadOnLane; squads: SquadOnLane[] } {
    const squads = read.pairOf(read.onLane(lane))
    const visit = squads[0]?.visit
    if (visit?.scoring === 'paper')
      refuse('on-paper', `Lane ${lane} is scored on paper. Type up sheet ${visit.id} afterwards.`)
    const bowler = whoIsUp(squads, lane)
    const squad = squads.find(({ game }) => game.id === bowler?.gameId)
    if (bowler && squad) return { bowler, squad, squads }
    return squads.every(isGameOver)
      ? refuse('game-over', 'The game is over. Press N for the next game, or C to close the lane.')
      : refuse('nobody-up', `Nobody is up on lane ${lane}. The next ball is on the other lane of the pair.`)
  }

  function isLiveFrame(squad: Squad, bowler: StoredLine, frame: number): boolean {
    if (!squad.stay || frame !== liveFrame(bowler.rules, bowler.frames)) return false
    if (ballsIn(bowler, frame).length > 0) return true
    const squads = read.pairOf({ ...squad, stay: squad.stay })
    return squads.some(({ stay }) => whoIsUp(squads, stay.lane)?.id === bowler.id)
  }

  /** Writes the frames, and lets the usual order resume once a chosen bowler has had their turn. */
  function save(action: LaneAction, squad: Squad, bowler: StoredLine, frames: Line): void {
    action.setFrames(bowler, frames)
    action.onSquad(squad)
    const after = { ...bowler, frames }
    const movedOn =
      nextBox(after).frame > nextBox(bowler).frame && !isMidTurn(after, squad.visit.framesPerTurn)
    if (movedOn && squad.game.chosenLineId === bowler.id) {
      action.update(gamesTable, squad.game.id, { chosenLineId: null })
    }
  }

  /** The same edits serve the game on the lane and, recorded and marked, a game that is over. */
  function corrections(kind: ActionKind, access: Access) {
    const isLive = kind === kinds.fix

    function find(lineId: number): { bowler: StoredLine; squad: Squad } {
      if (isLive) return read.inPlay(lineId)
      const bowler = read.line(lineId)
      if (bowler.frames.length === 0)
        refuse('no-balls', `${bowler.name} has no balls in this game. Change the total with Type up.`)
      return { bowler, squad: read.squadOf(bowler) }
    }

    function write(action: LaneAction, squad: Squad, bowler: StoredLine, frames: Line, by?: Caller): void {
      save(action, squad, bowler, frames)
      // No attendant saw a team change its own score, so the other team is shown that it did.
      const isMarked = !isLive || (squad.team !== null && by?.connection.kind === 'console')
      if (isMarked && encodeLine(frames) !== bowler.balls) {
        action.update(linesTable, bowler.id, { corrected: 1 })
      }
    }

    /** Answers with the ball that the frame now asks for, unless the frame is whole or live. */
    function edit(
      at: Place,
      change: (bowler: StoredLine, live: boolean) => Line,
      by?: Caller,
    ): TargetView | null {
      const { bowler, squad } = find(at.lineId)
      const live = isLiveFrame(squad, bowler, at.frame)
      const after = { ...bowler, frames: change(bowler, live) }
      act(kind, (action) => {
        write(action, squad, bowler, after.frames, by)
        action.about({ lineId: bowler.id, frame: at.frame })
      })
      const balls = ballsIn(after, at.frame)
      const asks = !live && readFrame(bowler.rules, at.frame, balls).next
      return asks ? targetView(after, { frame: at.frame, position: balls.length }) : null
    }

    return {
      replace: command({
        input: place.extend({ entry }),
        access,
        run: (at, caller) => edit(at, (bowler, live) => withBall(bowler, at, at.entry, live), caller),
      }),
      clear: command({
        input: place,
        access,
        run: (at) => edit(at, (bowler, live) => withoutBall(bowler, at, live)),
      }),
      circle: command({
        input: place,
        access,
        run: (at) => edit(at, (bowler) => withSplitToggled(bowler, at)),
      }),

      /** For a frame typed under the wrong name. */
      swapFrame: command({
        input: z.object({ lineId: id, otherLineId: id, frame: frameIndex }),
        access,
        run({ lineId, otherLineId, frame }) {
          const { bowler, squad } = find(lineId)
          const partner = read.line(otherLineId)
          if (partner.gameId !== bowler.gameId || partner.id === bowler.id) {
            refuse('other-game', 'A frame can only move to another bowler in the same game.')
          }
          const { given, taken, isBehind } = withFrameMoved(bowler, partner, frame, isLive)
          act(kind, (action) => {
            write(action, squad, bowler, given)
            write(action, squad, partner, taken)
            // Whoever threw that ball is back, so the next one is theirs too.
            if (isLive && isBehind && partner.presence === 'skipped')
              action.update(linesTable, partner.id, { presence: 'here' })
            action.about({ lineId, otherLineId, frame })
          })
        },
      }),
    }
  }

  const fix = corrections(kinds.fix, anyoneAtDesk)
  const correct = corrections(kinds.correction, attendant)

  return {
    ball: command({
      input: onLane.extend({ entry, expected: place.optional() }),
      access: anyoneAtDesk,
      target: ({ lane }) => ({ lane }),
      whatChanged({ lane, expected }) {
        if (!expected) return null
        const { bowler } = upOn(lane)
        const { frame, position } = nextBox(bowler)
        if (bowler.id === expected.lineId && frame === expected.frame && position === expected.position)
          return null
        return `That ball was not saved, as the sheet has moved on. ${nameAt(bowler, frame)} is up: frame ${frame + 1}, ball ${position + 1}.`
      },
      run({ lane, entry }) {
        const { bowler, squad } = upOn(lane)
        const next = nextBox(bowler)
        act(kinds.ball, (action) => {
          save(action, squad, bowler, withBall(bowler, next, entry, true))
          action.about({ lineId: bowler.id, ...next })
        })
      },
    }),

    /** Circles the last first ball on the lane, or removes the circle. */
    split: command({
      input: onLane,
      access: anyoneAtDesk,
      run({ lane }) {
        const { bowler: up, squads } = upOn(lane)
        const last = journal.next(
          squads.map(({ id }) => squadSubject(id)),
          'undo',
        )
        const at =
          last && [kinds.ball, kinds.split].includes(last.kind)
            ? place.parse(last.detail)
            : { lineId: up.id, ...nextBox(up) }
        const { bowler, squad } = read.inPlay(at.lineId)
        act(kinds.split, (action) => {
          save(action, squad, bowler, withSplitToggled(bowler, at))
          action.about(at)
        })
      },
    }),

    /** What a key would meet in this box. */
    target: query({ input: place, access: anyoneAtDesk, run: (at) => targetView(read.line(at.lineId), at) }),

    fixBall: fix.replace,
    fixClear: fix.clear,
    fixSplit: fix.circle,
    fixFrame: fix.swapFrame,
    correctBall: correct.replace,
    correctClear: correct.clear,
    correctSplit: correct.circle,
    correctFrame: correct.swapFrame,
  }
}
