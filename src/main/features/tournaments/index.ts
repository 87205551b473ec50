// Tournaments, and the brackets and pots that run beside them or on a league night.
import { z } from 'zod'
import { attendant, job, query, signal, type Services } from '../../ipc'
import { saveWorkbook } from '../../spreadsheets'
import { insertsAndDeletes, type Watched } from '../../store'
import { gameOwners, linesTable } from '../lanes'
import { createBowling } from './play/bowling'
import { createContext, type TournamentParts } from './context'
import { createEntries } from './entries'
import { ofHost } from './inputs'
import { createMoney } from './money'
import { eventResults } from './policies/event-results'
import { heldStakes } from './policies/held-stakes'
import { tournamentRules } from './results'
import { ownTables } from './rows'
import { createScores } from './play/scores'
import { createSetUp } from './set-up'
import { createSideEvents } from './side-events'
import { createBoards } from './views/boards'
import { eventView } from './views/event-view'
import { workbookOf } from './views/workbook'

export type { Host, Plan } from './inputs'
export type { EventView, TournamentView } from './views/event-view'
export type { ShownTable } from './views/table'

/** A ball in mid-game moves no figure here, so it wakes no screen. */
const gameEnds: Watched = {
  ...linesTable,
  only: ({ row, after }) => row.state === 'complete' || (after !== null && 'state' in after),
}

const watched: readonly Watched[] = [
  ...ownTables,
  gameEnds,
  gameOwners,
  insertsAndDeletes(linesTable),
  // These are only read here.
  ...[
    'ledgerEntries',
    'stays',
    'regulars',
    'priceLists',
    'leagues',
    'leagueMembers',
    'leagueEntries',
    'leagueSides',
  ].map((name) => ({
    name,
  })),
]

export function createTournaments(services: Services, parts: TournamentParts) {
  const context = createContext(services, parts)
  const { store, hosts, currency } = context

  return {
    policies: { eventResults: eventResults(context), heldStakes: heldStakes(context) },
    boards: createBoards(context, watched),
    holds: (visitId: number): boolean =>
      store.get('SELECT 1 FROM tournamentSeats WHERE visitId = ?', visitId) !== undefined,
    calls: {
      ...createSetUp(context),
      ...createEntries(context),
      ...createBowling(context),
      ...createScores(context),
      ...createSideEvents(context),
      ...createMoney(context),

      /** The latest first. */
      list: query({
        input: z.void(),
        access: attendant,
        run: () => ({
          defaultRules: tournamentRules.parse({}),
          tournaments: store.all<{
            id: number
            name: string
            day: string
            cancelled: number
          }>(
            `SELECT tournaments.id, text AS name, day, cancelled FROM tournaments
             JOIN names ON names.id = nameId ORDER BY day DESC, tournaments.id DESC`,
          ),
        }),
      }),

      view: query({
        input: ofHost,
        access: attendant,
        run: ({ host }) => eventView(hosts.get(host), currency()),
      }),

      export: job({
        input: ofHost,
        access: attendant,
        run({ host }) {
          const hosted = hosts.get(host)
          return saveWorkbook(services.shell, hosted.name, workbookOf(hosted, currency()))
        },
      }),
    },
    events: { changed: signal(['desk'], watched) },
  }
}
