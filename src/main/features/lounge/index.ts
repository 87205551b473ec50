// Games for guests who are waiting, in a window of their own.
import { z } from 'zod'
import { anyoneAtDesk, attendant, command, manager, query, signal, type Services } from '../../ipc'
import { seededRandom } from '../../scoring'
import { actionKind } from '../../store'
import { accountsTable, type Accounts } from '../accounts'
import { waitingTable, type Floor } from '../floor'
import { idleMs, inLounge } from './access'
import { createArcade } from './arcade/calls'
import { arcadeScoresTable, createHighScores } from './arcade/high-scores'
import { createTicTacToe } from './tic-tac-toe/calls'
import { createRecords, recordsTable } from './tic-tac-toe/records'

export type { ArcadeView } from './arcade/calls'
export type { Shot, Speed } from './arcade/game'
export type { HighScore } from './arcade/high-scores'
export type { ArcadeLane, Pinfall, Point } from './arcade/pinfall'
export type { BoardView, PlayerView } from './tic-tac-toe/calls'
export type { PlayerRecord } from './tic-tac-toe/records'
export type { Level, Mark } from './tic-tac-toe/rules'

const removePlayer = actionKind('remove-a-lounge-player', { role: 'manager' })

export function createLounge(services: Services, accounts: Accounts, floor: Floor) {
  const { store, shell, clock, journal } = services
  const random = seededRandom(clock.now())
  const highScores = createHighScores(services)
  const records = createRecords(services)

  const lanesAreBusy = (): boolean =>
    store.get('SELECT 1 FROM stays WHERE toMs IS NULL LIMIT 1') !== undefined

  function borrowKeys(): void {
    if (!lanesAreBusy()) shell.lendKeys()
  }

  const changed = signal(['desk', 'lounge'], [arcadeScoresTable, recordsTable, accountsTable])
  const waitingChanged = signal(['lounge'], [waitingTable])

  return {
    calls: {
      ...createArcade(services, highScores, random),
      ...createTicTacToe(services, accounts, records, random),

      /** What the window shows around the games. It asks again by itself, so a ball sends it nothing. */
      lobby: query({
        input: z.void(),
        access: inLounge,
        run: () => ({
          waiting: floor.publicWaitingList(),
          mayUseKeys: !lanesAreBusy(),
          nowMs: clock.now(),
          idleMs,
        }),
      }),

      borrowKeys: command({ input: z.void(), access: inLounge, run: borrowKeys }),

      highScores: query({
        input: z.void(),
        access: { ...inLounge, from: changed.to },
        run: highScores.all,
      }),

      isOpen: query({ input: z.void(), access: anyoneAtDesk, run: () => shell.isOpen('lounge') }),

      open: command({
        input: z.void(),
        access: anyoneAtDesk,
        run() {
          shell.openWindow('lounge')
          borrowKeys()
        },
      }),

      close: command({ input: z.void(), access: anyoneAtDesk, run: () => shell.closeWindow('lounge') }),

      players: query({
        input: z.object({ search: z.string().max(60) }),
        access: anyoneAtDesk,
        run: ({ search }) => records.search(search),
      }),

      removeScore: command({
        input: z.object({ id: z.int() }),
        access: attendant,
        run: ({ id }) => highScores.remove(id),
      }),

      removePlayer: command({
        input: z.object({ accountId: z.int() }),
        access: manager,
        run({ accountId }) {
          journal.record(removePlayer, () => accounts.players.remove(accountId))
        },
      }),
    },
    events: { changed, waitingChanged },
  }
}
