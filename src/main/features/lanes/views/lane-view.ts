import { formats, framesPerLine, type FormatId } from '../../../scoring'
import type { LanesContext } from '../context'
import { nextBox } from '../edits'
import type { Place } from '../inputs'
import { kinds } from '../kinds'
import type { SquadOnLane } from '../records/reading'
import { formatsWithin } from '../records/seating'
import { currentFrame, framesDone, isGameOver, unfinished, whoIsUp } from '../turns'
import type { Undo } from '../undo'
import { lineView, type LineView } from './line-view'
import { targetView, type TargetView } from './target-view'

/** How a party on a lane is getting on: enough for its tile. */
export interface PlaySummary {
  readonly visitId: number
  readonly squadId: number
  readonly party: string | null
  readonly firstName: string
  readonly scoring: 'live' | 'paper'
  readonly headCount: number
  readonly gameNumber: number
  readonly plannedGames: number | null
  /** From 1. Null when no ball of this game has been keyed. */
  readonly frameNumber: number | null
  readonly isGameOver: boolean
  /** Once nobody is up, how many have been skipped short of the end, or owe a ball. */
  readonly stillToBowl: number
  /** The last planned game is over. */
  readonly isFinished: boolean
  readonly sinceMs: number
  /** From 0 to 1, through the planned games, or through this one when the visit is open-ended. */
  readonly progress: number
  readonly endsAtMs: number
}

/** The live sheet of a lane. */
export interface SheetView {
  readonly format: FormatId
  readonly formatName: string
  readonly bowlerFormats: readonly FormatId[]
  /** Every lane that the visit holds now. */
  readonly visitLanes: readonly number[]
  /** One squad, or both of a league's pair. */
  readonly squads: readonly {
    readonly id: number
    readonly lane: number
    readonly team: string | null
    readonly lines: readonly LineView[]
  }[]
  /** Who is up on this lane. Nobody is, on one that is scored on paper. */
  readonly up: TargetView | null
  /** Who is up on the other lane of a pair. */
  readonly upAcross: (TargetView & { readonly lane: number }) | null
  readonly isGameOver: boolean
  /** Once nobody is up, the lines that are short of a ball. Until there is none, the game has no winner. */
  readonly stillToBowl: readonly number[]
}

export interface LaneView {
  readonly sheet: SheetView | null
  /** What Undo would take back. */
  readonly lastEntry: string | null
  /** The box of the last entry, when that was a ball. */
  readonly lastBall: { readonly entryId: number; readonly lineId: number; readonly frame: number } | null
  readonly canRedo: boolean
}

/** Ten minutes a game for each bowler is the usual pace of an alley. */
const usualMsPerFrame = 60_000
/** How many frames of a lane's own pace it takes to count for as much as the usual pace. */
const usualPaceWeight = 10

export function createLaneViews({ read, store, clock }: LanesContext, undo: Undo) {
  function summary(squad: SquadOnLane): PlaySummary {
    const { visit, game } = squad
    const bowlers = squad.bowlers.filter(({ presence }) => presence !== 'left')
    const here = bowlers.filter(({ presence }) => presence === 'here')
    const plannedGames = visit.plannedGames && Math.max(visit.plannedGames, game.number)
    const over = isGameOver(squad)
    const perGame = Math.max(1, here.length) * framesPerLine
    const inThisGame = over ? perGame : here.reduce((sum, bowler) => sum + framesDone(bowler), 0)
    const isKeyed = squad.bowlers.some(({ state }) => state !== 'blank')
    const done = visit.scoring === 'paper' && !isKeyed ? 0 : (game.number - 1) * perGame + inThisGame
    const all = (plannedGames ?? game.number) * perGame
    const sinceMs = read.startedAtMs(squad.id)
    const now = clock.now()
    const elapsedMs = Math.max(0, now - sinceMs)
    const msPerFrame = (elapsedMs + usualPaceWeight * usualMsPerFrame) / (done + usualPaceWeight)
    const remainingMs =
      done === 0 ? Math.max(0, all * usualMsPerFrame - elapsedMs) : (all - done) * msPerFrame
    const byClock = visit.scoring === 'paper' && done === 0
    return {
      visitId: visit.id,
      squadId: squad.id,
      party: squad.team ?? visit.party,
      firstName: bowlers[0]?.name ?? '',
      scoring: visit.scoring,
      headCount: bowlers.reduce((count, { baker }) => count + (baker?.length ?? 1), 0),
      gameNumber: game.number,
      plannedGames,
      frameNumber: isKeyed ? currentFrame(squad) + 1 : null,
      isGameOver: over,
      stillToBowl: over ? unfinished(squad).length : 0,
      isFinished: over && plannedGames === game.number,
      sinceMs,
      progress: byClock
        ? elapsedMs / (elapsedMs + remainingMs)
        : plannedGames
          ? done / all
          : inThisGame / perGame,
      endsAtMs: now + Math.round(remainingMs),
    }
  }

  function sheet(here: SquadOnLane, squads: readonly SquadOnLane[]): SheetView {
    const upOn = (lane: number): TargetView | null => {
      const bowler = here.visit.scoring === 'paper' ? null : whoIsUp(squads, lane)
      return bowler && targetView(bowler, nextBox(bowler))
    }
    const isOver = squads.every(isGameOver)
    const across = squads.find(({ id }) => id !== here.id)?.stay.lane
    const upAcross = across === undefined ? null : upOn(across)
    return {
      format: here.visit.format,
      formatName: formats[here.visit.format].name,
      bowlerFormats: formatsWithin(here.visit.format),
      visitLanes: read.openStays(here.visit.id).map(({ lane }) => lane),
      squads: squads.map(({ id, stay, team, bowlers }) => ({
        team,
        id,
        lane: stay.lane,
        lines: bowlers.map(lineView),
      })),
      up: upOn(here.stay.lane),
      upAcross: upAcross && across ? { ...upAcross, lane: across } : null,
      isGameOver: isOver,
      stillToBowl: isOver ? squads.flatMap(unfinished).map(({ id }) => id) : [],
    }
  }

  function laneView(lane: number, here: SquadOnLane | null): LaneView {
    const squads = here ? read.pairOf(here) : []
    const last = undo.nextOn(lane, squads, 'undo')
    return {
      sheet: here && sheet(here, squads),
      lastEntry: last ? last.kind.describe(last.detail, store) : null,
      lastBall:
        last?.kind === kinds.ball
          ? { entryId: last.id, lineId: Number(last.detail.lineId), frame: Number(last.detail.frame) }
          : null,
      canRedo: undo.nextOn(lane, squads, 'redo') !== undefined,
    }
  }

  /** The box that a lane's next ball goes in, if anyone is up. */
  function nextBoxOn(lane: number): Place | null {
    const bowler = whoIsUp(read.pairOf(read.onLane(lane)), lane)
    return bowler && { lineId: bowler.id, ...nextBox(bowler) }
  }

  return { summary, laneView, nextBoxOn }
}
