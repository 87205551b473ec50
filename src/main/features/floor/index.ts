import { z } from 'zod'
import { anyoneAtDesk, command, query, refuse, type Access, type DeskEvent, type Services } from '../../ipc'
import { preference } from '../../store'
import { id, laneNumber, onLane, type LaneView } from '../lanes'
import { maxLanes } from '../settings'
import { freeLanes, wantedPeriod } from './free-lanes'
import { createOpening, opening, wish } from './opening'
import { everyLane, type FloorParts } from './parts'
import { createTiles, type Tile } from './tile'
import { createWaiting } from './waiting'

export type { Tile, TileBooking } from './tile'
export type { WaitingParty } from './waiting'

export interface FloorLane extends LaneView {
  readonly tile: Tile
}

const deskAndOverhead: Access = { windows: ['desk', 'overhead'], role: 'anyone' }

/** The floor as the desk sees it: a tile for each lane, and the actions that cross features. */
export function createFloor(services: Services, parts: FloorParts) {
  const { settings, lanes } = parts
  const selection = preference(services.store, 'selectedLane', laneNumber.default(1))
  const selectedLane = (): number => Math.min(selection.get(), settings.get().laneCount)
  const tile = createTiles(services, parts)
  const waiting = createWaiting(services, parts)
  const { suggest, open, seat } = createOpening(services, parts, waiting, selectedLane)

  function floorLane(lane: number): FloorLane {
    const squad = lanes.read.findOnLane(lane)
    return { ...lanes.laneView(lane, squad), tile: tile(lane, squad) }
  }

  function select(lane: number): FloorLane {
    if (lane > settings.get().laneCount) refuse('no-such-lane', `There is no lane ${lane}.`)
    selection.set(lane)
    return floorLane(lane)
  }

  const opened = ({ visitId, lane }: ReturnType<typeof open>): { visitId: number; selected: FloorLane } => ({
    visitId,
    selected: select(lane),
  })

  const changed: DeskEvent<FloorLane[]> = {
    topic: 'lanes',
    windows: deskAndOverhead.windows,
    payload: (changedLanes) => changedLanes.map(floorLane),
  }
  const waitingChanged: DeskEvent<null> = { topic: 'waiting', windows: ['desk'], payload: () => null }

  return {
    /** The waiting list as the public may see it. The topic `waiting` announces who joins and leaves. */
    publicWaitingList: (): { firstName: string; startsAtMs: number | null }[] =>
      waiting
        .list()
        .map(({ name, start }) => ({ firstName: name.split(' ')[0] ?? '', startsAtMs: start?.atMs ?? null })),

    calls: {
      ...waiting.calls,

      get: query({
        input: z.void(),
        access: deskAndOverhead,
        run: () => ({
          tiles: everyLane(settings).map((lane) => tile(lane)),
          selected: floorLane(selectedLane()),
        }),
      }),

      lanes: query({
        input: z.array(laneNumber).max(maxLanes),
        access: deskAndOverhead,
        run: (wanted) => wanted.map(floorLane),
      }),

      select: command({ input: onLane, access: anyoneAtDesk, run: ({ lane }) => select(lane) }),
      suggest: query({ input: wish, access: anyoneAtDesk, run: suggest }),
      freeLanes: query({
        input: wantedPeriod,
        access: anyoneAtDesk,
        run: (wanted) => freeLanes(parts, wanted),
      }),

      // Balls are typed ahead behind these two, so neither waits for a sign-in.
      open: command({ input: opening, access: anyoneAtDesk, run: (input) => opened(open(input)) }),
      seat: command({
        input: z.object({ id: id.optional() }),
        access: anyoneAtDesk,
        run: (party) => opened(seat(party.id)),
      }),
    },
    events: { changed, waitingChanged },
  }
}

export type Floor = ReturnType<typeof createFloor>
