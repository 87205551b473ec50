// The read-only scoreboard for a second display: whether it is on, and which lanes it shows.
import { z } from 'zod'
import { laneNumber } from '../../../shared/inputs'
import { maxLanes } from '../../../shared/limits'
import { sortedSet } from '../../../shared/lists'
import { anyoneAtDesk, attendant, command, job, query, signal, type Services } from '../../ipc'
import { preference } from '../../store'
import type { Leagues } from '../leagues'
import type { Settings } from '../settings'

const laneList = z.array(laneNumber).max(maxLanes)

export function createOverhead(
  { store, shell, afterCommit }: Services,
  settings: Settings,
  leagues: Leagues,
) {
  const saved = preference(
    store,
    'overhead',
    z.object({ isOn: z.boolean(), lanes: laneList }).default({ isOn: false, lanes: [1, 2] }),
  )

  function get(): ReturnType<typeof saved.get> {
    const { isOn, lanes } = saved.get()
    return { isOn, lanes: lanes.filter((lane) => lane <= settings.get().laneCount) }
  }

  function change(patch: Partial<ReturnType<typeof get>>): void {
    saved.set({ ...get(), ...patch })
  }

  const changed = signal(['desk', 'overhead'], [saved])

  return {
    calls: {
      get: query({ input: z.void(), access: { ...anyoneAtDesk, from: changed.to }, run: get }),

      /** This game's totals for both sides of the league match on a lane. */
      teams: query({
        input: z.object({ lane: laneNumber }),
        access: { ...anyoneAtDesk, from: ['overhead'] },
        run: ({ lane }) => leagues.teamsOn(lane).map(({ name, total }) => ({ name, total })),
      }),

      choose: command({
        input: z.object({ lanes: laneList }),
        access: attendant,
        run: ({ lanes }) => change({ lanes: sortedSet(lanes) }),
      }),

      show: command({
        input: z.void(),
        access: attendant,
        run() {
          change({ isOn: true })
          afterCommit(() => shell.openWindow('overhead'))
        },
      }),

      hide: command({
        input: z.void(),
        access: attendant,
        run() {
          change({ isOn: false })
          afterCommit(() => shell.closeWindow('overhead'))
        },
      }),

      /** Brings it back after a restart, once the desk itself is on screen. */
      resume: job({
        input: z.void(),
        access: anyoneAtDesk,
        async run() {
          if (get().isOn) shell.openWindow('overhead')
        },
      }),
    },
    events: { changed },
  }
}
