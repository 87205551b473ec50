import { endOfBusinessDay, longDay, timeOf } from '../../../../shared/time'
import type { Board } from '../../../ipc'
import type { BoxView, GameView, LaneView, LineView, Place, SheetView, SquadOnLane } from '../../lanes'
import type { Boards } from '../boards'
import type { ConsolesContext } from '../context'
import type { DeskCallRow, DeviceRow } from '../rows'
import type { Allowance } from './allowance'
import type { Scope } from './scope'

// Everything that a console is ever sent is put together here, field by field.

/** A ball as it stands on the sheet. */
export interface SeenBall extends Place {
  readonly mark: string
}

/** A squad that this console scores. */
export interface SideView {
  readonly squadId: number
  readonly isLocked: boolean
  /** A team's or a tournament's, which only the desk changes. */
  readonly hasSetLineUp: boolean
  /** What Take back would remove. */
  readonly lastBall: (SeenBall & { readonly entryId: number }) | null
  readonly calls: readonly Pick<DeskCallRow, 'id' | 'reason' | 'answer'>[]
  /** How the next game begins. Null until this one is over. */
  readonly nextGame: 'start' | 'ask' | 'wait' | null
}

export interface PlayView {
  readonly party: string | null
  readonly gameNumber: number
  readonly plannedGames: number | null
  /** On a timed lane, as this was sent. */
  readonly leftMs: number | null
  readonly isOnPaper: boolean
  readonly sheet: SheetView
  readonly lastBall: LaneView['lastBall']
  /** A league match's two teams: this game with handicap, and the night's points. */
  readonly teams: readonly { readonly name: string; readonly total: number; readonly points: number }[]
  readonly sides: readonly SideView[]
  /** For a TV, until the first ball: what the lane's QR code holds. */
  readonly link: string | null
}

export interface ConsoleLane {
  readonly lane: number
  readonly isOut: boolean
  readonly play: PlayView | null
  /** On a free lane, the time of its next booking today. The page knows nothing of the centre's zone. */
  readonly bookedAt: string | null
}

export interface ConsoleView {
  readonly kind: DeviceRow['kind']
  readonly centreName: string
  readonly lanes: readonly ConsoleLane[]
  /** A TV may show every lane of the house, so after a ball it is sent only those that changed. */
  readonly isPart: boolean
  /** A phone's squad, whose sheet it can still save when it has no lane. */
  readonly squadId: number | null
  readonly board: Board | null
}

/** One squad's games, to be saved on a phone. */
export interface KeptSheet {
  readonly number: number
  readonly centreName: string
  readonly title: string
  readonly subtitle: string
  readonly games: readonly GameView[]
}

export const boxAt = (line: LineView | undefined, { frame, position }: Place): BoxView | null =>
  line?.frames[frame]?.boxes.find((box) => box?.position === position) ?? null

export const markAt = (line: LineView | undefined, at: Place): string => boxAt(line, at)?.mark ?? ''

export function createViews(context: ConsolesContext, allowance: Allowance, boards: Boards) {
  const { lanes, settings, billing, bookings, leagues, rows, clock } = context

  function lastBallOf(squad: SquadOnLane, { sheet, lastBall }: LaneView): SideView['lastBall'] {
    const lines = sheet?.squads.find(({ id }) => id === squad.id)?.lines ?? []
    const lineOf = (lineId: unknown): LineView | undefined => lines.find(({ id }) => id === lineId)
    // Nearly always it is the top of the lane's stack, and then the journal need not be searched.
    const top =
      lastBall && lineOf(lastBall.lineId)?.frames[lastBall.frame]?.boxes.findLast((box) => box?.mark)
    if (lastBall && top) return { ...lastBall, position: top.position, mark: top.mark }
    const entry = lanes.lastBallOf([squad])
    if (!entry) return null
    const { lineId, frame, position } = entry.detail
    const at = { lineId: Number(lineId), frame: Number(frame), position: Number(position) }
    return { ...at, entryId: entry.id, mark: markAt(lineOf(lineId), at) }
  }

  const nextGameOf = (squad: SquadOnLane): SideView['nextGame'] =>
    allowance.waitsForDesk(squad) ? 'wait' : allowance.allows(squad, 'game') ? 'start' : 'ask'

  const sideView = (squad: SquadOnLane, view: LaneView): SideView => ({
    squadId: squad.id,
    isLocked: rows.code(squad.id)?.isLocked === 1,
    hasSetLineUp: allowance.hasSetLineUp(squad),
    lastBall: lastBallOf(squad, view),
    calls: rows.callsOf(squad.id).map(({ id, reason, answer }) => ({ id, reason, answer })),
    nextGame: view.sheet?.isGameOver ? nextGameOf(squad) : null,
  })

  function bookedAt(lane: number): string | null {
    const toMs = endOfBusinessDay(settings.get(), settings.today())
    const next = bookings.read.nextOn(lane, { fromMs: clock.now(), toMs })
    return next ? timeOf(settings.get(), next.fromMs) : null
  }

  /** What every console of one lane has in common, worked out once. */
  function readLane(lane: number): (scope: Scope) => ConsoleLane {
    const squad = lanes.read.findOnLane(lane)
    const isOut = lanes.read.outage(lane) !== undefined
    const view = squad && lanes.laneView(lane, squad)
    const sheet = view?.sheet
    if (!squad || !view || !sheet) return () => ({ lane, isOut, play: null, bookedAt: bookedAt(lane) })

    const shared = {
      party: squad.team ?? squad.visit.party,
      gameNumber: squad.game.number,
      plannedGames: squad.visit.plannedGames,
      leftMs: billing.timeLeft(squad)?.leftMs ?? null,
      isOnPaper: squad.visit.scoring === 'paper',
      sheet,
      lastBall: view.lastBall,
      teams: squad.team === null ? [] : leagues.teamsOn(lane),
    }
    const isStarting = squad.game.number === 1 && squad.bowlers.every(({ state }) => state === 'blank')
    return ({ device, squadIds }) => {
      const own =
        squadIds.length > 0 ? lanes.read.pairOf(squad).filter(({ id }) => squadIds.includes(id)) : []
      const showsCode = device.kind === 'tv' && isStarting && !rows.code(squad.id)?.isLocked
      const sides = own.map((each) => sideView(each, view))
      const link = showsCode ? context.linkFor(squad.id) : null
      return { lane, isOut, bookedAt: null, play: { ...shared, sides, link } }
    }
  }

  return {
    /** For one moment. Devices that see the same get the very same object, so that it is also encoded once. */
    viewer(changedLanes?: ReadonlySet<number>): (scope: Scope) => ConsoleView {
      const { centreName } = settings.get()
      const [byLane, byScope] = [
        new Map<number, ReturnType<typeof readLane>>(),
        new Map<string, ConsoleView>(),
      ]
      return (scope) => {
        const { kind, squadId, board, lanes: held } = scope.device
        const key = [kind, squadId, board, held].join()
        const only = kind === 'tv' ? changedLanes : undefined
        const view = byScope.get(key) ?? {
          isPart: only !== undefined,
          kind,
          centreName,
          squadId,
          board: board === null ? null : boards.read(board),
          lanes: scope.lanes
            .filter((lane) => only?.has(lane) ?? true)
            .map((lane) => {
              const common = byLane.get(lane) ?? readLane(lane)
              byLane.set(lane, common)
              return common(scope)
            }),
        }
        byScope.set(key, view)
        return view
      }
    },

    keptSheet(squadId: number): KeptSheet {
      const { visit, team } = lanes.read.squad(squadId)
      const { squads, businessDay, formatName } = lanes.visit(visit.id)
      const { lanes: held = [], games = [] } = squads.find(({ id }) => id === squadId) ?? {}
      return {
        number: visit.id,
        centreName: settings.get().centreName,
        title: [`Lane ${held.at(-1)}`, team ?? visit.party].filter(Boolean).join(' · '),
        subtitle: `${longDay(businessDay)} · ${formatName}`,
        games: games.filter(({ lines }) => lines.some(({ state }) => state !== 'blank')),
      }
    },
  }
}

export type Views = ReturnType<typeof createViews>
