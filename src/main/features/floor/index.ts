// The floor as the desk sees it: a tile for each lane, and the actions that cross features.
import { z } from 'zod'
import { id, laneNumber, onLane } from '../../../shared/inputs'
import { maxLanes } from '../../../shared/limits'
import { publicNames } from '../../../shared/short-names'
import {
  anyoneAtDesk,
  command,
  event,
  job,
  query,
  signal,
  type Access,
  type Caller,
  type Services,
} from '../../ipc'
import type { Changed } from '../../store'
import { billTables } from '../billing'
import { bookingTables } from '../bookings'
import { stopsTable } from '../lane-log'
import { laneTables, type LaneView } from '../lanes'
import { freeLanes, wantedPeriod } from './free-lanes'
import { createOpening, opening, wish } from './opening'
import { everyLane, type FloorParts } from './parts'
import { createSelection } from './selection'
import { createTiles, type Tile } from './tile'
import { ifLaneReads } from './unreadable'
import { createWaiting, waitingTable } from './waiting'

export type { FreeLanes } from './free-lanes'
export type { Tile, TileBooking } from './tile'
export { waitingTable, type WaitingParty } from './waiting'

export interface FloorLane extends LaneView {
  readonly tile: Tile
}

const deskAndOverhead: Access = { from: ['desk', 'overhead'], role: 'anyone' }

export function createFloor(services: Services, parts: FloorParts) {
  const { settings, lanes, laneLog, bookings, billing, leagues } = parts
  const selection = createSelection(services, settings)
  const tile = createTiles(services, parts)
  const waiting = createWaiting(services, parts)
  const { suggest, open, seat } = createOpening(services, parts, waiting)

  function floorLane(lane: number): FloorLane {
    const view = ifLaneReads(services, () => {
      const squad = lanes.read.findOnLane(lane)
      return { ...lanes.laneView(lane, squad), tile: tile(lane, squad) }
    })
    return (
      view ?? { sheet: null, lastEntry: null, lastBall: null, canRedo: false, tile: unreadableTile(lane) }
    )
  }

  const unreadableTile = (lane: number): Tile => ({
    ...tile(lane, null),
    outage: 'Cannot be read',
    isUnreadable: true,
  })

  function opened(
    caller: Caller,
    { visitId, lane }: ReturnType<typeof open>,
  ): { visitId: number; selected: FloorLane } {
    selection.follow(caller, lane)
    return { visitId, selected: floorLane(lane) }
  }

  /** The lanes that show any of these rows. */
  function lanesIn(changed: Changed): number[] {
    const [played, booked] = [lanes.lanesIn(changed), bookings.lanesIn(changed)]
    if (!played || !booked || changed.touches(leagues.deletions)) return everyLane(settings)
    const found = new Set([
      ...played,
      ...booked,
      ...laneLog.lanesIn(changed),
      ...lanes.lanesOfVisits(billing.visitsIn(changed)),
    ])
    return [...found].filter((lane) => lane <= settings.get().laneCount)
  }

  const watched = [...laneTables, stopsTable, ...bookingTables, ...billTables, leagues.deletions]
  const changed = event(deskAndOverhead.from, watched, (rows) => {
    const redrawn = lanesIn(rows).map(floorLane)
    return redrawn.length > 0 ? redrawn : undefined
  })

  return {
    watched,
    lanesIn,
    erase: waiting.erase,

    /** The waiting list as the public may see it. */
    publicWaitingList(): { firstName: string; startsAtMs: number | null }[] {
      const parties = waiting.list()
      const names = publicNames(parties.map(({ name }) => name))
      return parties.map(({ start }, index) => ({
        firstName: names[index] ?? '',
        startsAtMs: start?.atMs ?? null,
      }))
    },

    calls: {
      ...waiting.calls,

      get: query({
        input: z.void(),
        access: deskAndOverhead,
        run: (_, caller) => ({
          tiles: everyLane(settings).map(
            (lane) => ifLaneReads(services, () => tile(lane)) ?? unreadableTile(lane),
          ),
          selected: floorLane(selection.of(caller)),
        }),
      }),

      lanes: query({
        input: z.array(laneNumber).max(maxLanes),
        access: deskAndOverhead,
        run: (wanted) => wanted.map(floorLane),
      }),

      select: job({
        input: onLane,
        access: anyoneAtDesk,
        async run({ lane }, caller) {
          settings.requireLane(lane)
          selection.choose(caller, lane)
          return floorLane(lane)
        },
      }),

      suggest: query({
        input: wish,
        access: anyoneAtDesk,
        run: (input, caller) => suggest(input, selection.of(caller)),
      }),
      freeLanes: query({
        input: wantedPeriod,
        access: anyoneAtDesk,
        run: (wanted) => freeLanes(services, parts, wanted),
      }),

      // Balls are typed ahead behind these two, so neither waits for a sign-in.
      open: command({
        input: opening,
        access: anyoneAtDesk,
        prepare: lanes.finalisingPastVisits,
        run: (input, caller) => opened(caller, open(input, selection.of(caller))),
      }),
      seat: command({
        input: z.object({ id: id.optional() }),
        access: anyoneAtDesk,
        prepare: lanes.finalisingPastVisits,
        run: (party, caller) => opened(caller, seat(party.id, selection.of(caller))),
      }),
    },
    events: { changed, waitingChanged: signal(['desk'], [waitingTable]) },
  }
}

export type Floor = ReturnType<typeof createFloor>
