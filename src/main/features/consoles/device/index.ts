import { z } from 'zod'
import { job, query, signal, type DeskEvent } from '../../../ipc'
import type { Boards } from '../boards'
import type { Calls } from '../calls'
import type { ConsolesContext } from '../context'
import { createAllowance } from './allowance'
import { createPlay, onSquad } from './play'
import { fromConsole, nothingNamed, type Seats } from './seats'
import { createTelling } from './telling'
import { createViews } from './views'

/** Every call and event that a console has. It has no other. */
export function createDevice(context: ConsolesContext, seats: Seats, boards: Boards, calls: Calls) {
  const allowance = createAllowance(context)
  const views = createViews(context, allowance, boards)
  const { view, tick } = createTelling(context, seats, views, boards)

  /** A screen's token, once its code has been typed at the desk. */
  const paired: DeskEvent<string> = {
    to: ['console'],
    watches: [],
    prepare: () => (connection) => seats.pairings.get(connection)?.token,
  }

  return {
    tick,
    calls: {
      ...createPlay(context, seats, allowance, calls),
      askToPair: seats.askToPair,

      /** `phoneId` is a phone's own name for itself, since a squad's phones share one token. */
      join: job({
        input: z.object({ token: z.string().max(64), phoneId: z.string().regex(/^[\w-]{1,40}$/) }),
        access: fromConsole,
        target: nothingNamed,
        run: async ({ token, phoneId }, caller) => views.viewer()(seats.join(token, phoneId, caller)),
      }),

      /** Apart from the view, since it can be a hundred times the size. */
      logo: query({
        input: z.void(),
        access: fromConsole,
        target: nothingNamed,
        run: (_, caller) => seats.requireScope(caller) && context.settings.logo(),
      }),

      sheet: query({
        input: onSquad,
        access: fromConsole,
        target: ({ squadId }) => ({ squadId }),
        run({ squadId }, caller) {
          seats.requireScope(caller)
          return views.keptSheet(squadId)
        },
      }),
    },
    events: { view, paired, logoChanged: signal(['console'], context.settings.events.changed.watches) },
  }
}
