import { z } from 'zod'
import {
  anyoneAtDesk,
  attendant,
  command,
  query,
  refuse,
  type Access,
  type DeskEvent,
  type Services,
} from '../../ipc'
import { preference } from '../../store'
import {
  laneNumber,
  maxBowlers,
  newBowler,
  onLane,
  visitOptions,
  type LaneView,
  type PlaySummary,
  type SquadOnLane,
} from '../lanes'
import { maxLanes } from '../settings'
import type { FloorParts } from './parts'
import { spread, suggestLanes } from './suggest'
import { createWaiting } from './waiting'

export interface Tile {
  readonly lane: number
  readonly play: PlaySummary | null
  readonly isLeague: boolean
  /** The reason, which may be blank, while the lane is out of service. */
  readonly outage: string | null
  /** On a free lane, the party that had it last. */
  readonly lastVisit: { readonly id: number; readonly party: string | null } | null
}

export interface FloorLane extends LaneView {
  readonly tile: Tile
}

const deskAndOverhead: Access = { windows: ['desk', 'overhead'], role: 'anyone' }

/** The floor as the desk sees it: a tile for each lane, and the actions that cross features. */
export function createFloor(services: Services, parts: FloorParts) {
 const { store } = services
 const { settings, lanes, leagues } = parts
 const waiting = createWaiting(services, parts)
  const selection = preference(store, 'selectedLane', laneNumber.default(1))
  const selectedLane = (): number => Math.min(selection.get(), settings.get().laneCount)
  const everyLane = (): number[] => Array.from({ length: settings.get().laneCount }, (_, index) => index + 1)

  function tile(lane: number, squad: SquadOnLane | null = lanes.read.findOnLane(lane)): Tile {
    const last = squad ? undefined : lanes.read.lastVisitOn(lane)
    return {
      lane,
      play: squad && lanes.summary(squad),
      isLeague: squad !== null && leagues.isLeagueVisit(squad.visit.id),
      outage: lanes.read.outage(lane)?.reason ?? null,
      lastVisit: last ? { id: last.id, party: last.party } : null,
    }
  }

  function floorLane(lane: number): FloorLane {
    const squad = lanes.read.findOnLane(lane)
    return { ...lanes.laneView(lane, squad), tile: tile(lane, squad) }
  }

  function suggest(count: number): number[] {
    const free = everyLane().filter((lane) => !lanes.read.outage(lane) && !lanes.read.findOnLane(lane))
    return suggestLanes(free, count, selectedLane())
  }

  const changed: DeskEvent<FloorLane[]> = {
    topic: 'lanes',
    windows: deskAndOverhead.windows,
    payload: (changedLanes) => changedLanes.map(floorLane),
  }

  return {
    /** The waiting list as the public may see it. The topic `waiting` announces who joins and leaves. */
    publicWaitingList: (): { firstName: string; startsAtMs: number | null }[] =>
      waiting.list().map(({ name, start }) => ({ firstName: name.split(' ')[0] ?? '', startsAtMs: start?.atMs ?? null })),

    calls: {
      ...waiting.calls,

      get: query({
        input: z.void(),
        access: deskAndOverhead,
        run: () => ({ tiles: everyLane().map((lane) => tile(lane)), selected: floorLane(selectedLane()) }),
      }),

      lanes: query({
        input: z.array(laneNumber).max(maxLanes),
        access: deskAndOverhead,
        run: (wanted) => wanted.map(floorLane),
      }),

      select: command({
        input: onLane,
        access: anyoneAtDesk,
        run({ lane }) {
          if (lane > settings.get().laneCount) refuse('no-such-lane', `There is no lane ${lane}.`)
          selection.set(lane)
          return floorLane(lane)
        },
      }),

      suggest: query({
        input: z.object({ laneCount: z.int().min(1).max(maxLanes) }),
        access: anyoneAtDesk,
        run: ({ laneCount }) => suggest(laneCount),
      }),

      /** Opens a visit on the given lanes, or on that many suggested ones, and selects the first. */
      open: command({
        input: visitOptions.extend({
          lanes: z.union([z.array(laneNumber).min(1).max(maxLanes), z.int().min(1).max(maxLanes)]).default(1),
          bowlers: z
            .array(newBowler)
            .max(maxLanes * maxBowlers)
            .default([]),
        }),
        access: attendant,
        run({ lanes: wanted, bowlers, ...options }) {
          const chosen = typeof wanted === 'number' ? suggest(wanted) : [...new Set(wanted)]
          const [first] = chosen
          if (!first) refuse('no-free-lane', 'No lane is free.')
          if (typeof wanted === 'number' && chosen.length < wanted) {
            refuse('no-free-lane', `Only ${chosen.length} of the ${wanted} lanes needed are free.`)
          }
          const groups = spread(bowlers, chosen.length)
          const squads = chosen.map((lane, index) => ({
            lane,
            bowlers: groups[index]?.length ? groups[index] : [{ name: '' }],
          }))
          lanes.finalisePastVisits()
          const visitId = lanes.act('open', (action) => lanes.open(action, { ...options, squads }))
          selection.set(first)
          return { visitId, selected: floorLane(first) }
        },
      }),
    },
    events: { changed },
  }
}

export type Floor = ReturnType<typeof createFloor>
