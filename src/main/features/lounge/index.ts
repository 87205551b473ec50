import { z } from 'zod'
import { anyoneAtDesk, attendant, command, manager, query, type DeskEvent, type Services } from '../../ipc'
import { seededRandom } from '../../scoring'
import type { Accounts } from '../accounts'
import type { Floor } from '../floor'
import { idleMs, inLounge } from './access'
import { createArcade } from './arcade/calls'
import { createHighScores } from './arcade/high-scores'
import { createTicTacToe } from './tic-tac-toe/calls'
import { createRecords } from './tic-tac-toe/records'

export type { ArcadeView } from './arcade/calls'
export type { Shot, Speed } from './arcade/game'
export type { HighScore } from './arcade/high-scores'
export type { ArcadeLane, Pinfall, Point } from './arcade/pinfall'
export type { BoardView, PlayerView } from './tic-tac-toe/calls'
export type { PlayerRecord } from './tic-tac-toe/records'
export type { Level, Mark } from './tic-tac-toe/rules'

/** Games for guests who are waiting, in a window of their own. */
export function createLounge(services: Services, accounts: Accounts, floor: Floor) {
  const { store, shell, clock, journal, announce } = services
  const random = seededRandom(clock.now())
  const highScores = createHighScores(services)
  const records = createRecords(services)

  const lanesAreBusy = (): boolean =>
    store.get('SELECT 1 FROM stays WHERE toMs IS NULL LIMIT 1') !== undefined

  function borrowKeys(): void {
    if (!lanesAreBusy()) shell.lendKeys()
  }

  const changed: DeskEvent<null> = { topic: 'lounge', windows: ['desk', 'lounge'], payload: () => null }
  const waitingChanged: DeskEvent<null> = { topic: 'waiting', windows: ['lounge'], payload: () => null }

  return {
    calls: {
      ...createArcade(highScores, random),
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
        access: { ...inLounge, windows: changed.windows },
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
          journal.record('remove-a-lounge-player', () => accounts.players.remove(accountId))
          announce('lounge')
        },
      }),
    },
    events: { changed, waitingChanged },
  }
}
