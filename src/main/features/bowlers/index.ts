import { z } from 'zod'
import { anyoneAtDesk, query, type DeskEvent, type Services } from '../../ipc'
import { personName, type Lanes } from '../lanes'
import type { Settings } from '../settings'
import { createRegulars } from './regulars'

export type { ListedRegular, Regular } from './regulars'

/** Regulars: the bowlers who have a profile and statistics. */
export function createBowlers(services: Services, _settings: Settings, _lanes: Lanes) {
  const regulars = createRegulars(services.store)
  const changed: DeskEvent<null> = { topic: 'regulars', windows: ['desk'], payload: () => null }

  return {
    regulars,
    calls: {
      suggest: query({
        input: z.object({ text: personName }),
        access: anyoneAtDesk,
        run: ({ text }) => (text ? regulars.search(text, 6) : []),
      }),
    },
    events: { changed },
  }
}

export type Bowlers = ReturnType<typeof createBowlers>
