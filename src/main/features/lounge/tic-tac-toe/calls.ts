import { z } from 'zod'
import { command, job, refuse, systemCaller, type Services } from '../../../ipc'
import type { Random } from '../../../scoring'
import { credentials, newPassword, type Account, type Accounts } from '../../accounts'
import { idleMs, inLounge } from '../access'
import { noGames, type Records, type Tally } from './records'
import {
  computerMoves,
  emptyBoard,
  isOver,
  levels,
  otherMark,
  winningLine,
  withMark,
  type Board,
  type Level,
  type Mark,
} from './rules'

export interface PlayerView extends Tally {
  /** Null for a guest, whose tally lasts until they leave. */
  readonly username: string | null
}

export interface BoardView {
  readonly board: Board
  readonly outcome: 'win' | 'loss' | 'draw' | null
  readonly line: readonly [number, number, number] | null
  readonly player: PlayerView
}

interface Game {
  readonly board: Board
  /** The player's. */
  readonly mark: Mark
  readonly level: Level
}

/** Whoever is playing now. It is no staff sign-in, and the gate never looks at it. */
interface Seat {
  readonly account: Account | null
  readonly tally: Tally
  readonly game: Game | null
  readonly activeMs: number
}

const countedAs = { win: 'wins', loss: 'losses', draw: 'draws' } as const

const playerView = ({ account, tally }: Seat): PlayerView => ({
  ...tally,
  username: account?.username ?? null,
})

function resultOf({ board, mark }: Game): Pick<BoardView, 'outcome' | 'line'> {
  const won = winningLine(board, mark)
  const lost = winningLine(board, otherMark(mark))
  return { outcome: won ? 'win' : lost ? 'loss' : isOver(board) ? 'draw' : null, line: won ?? lost ?? null }
}

export function createTicTacToe(
  { clock, write, afterCommit }: Services,
  accounts: Accounts,
  records: Records,
  random: Random,
) {
  let seat: Seat | null = null

  function sitDown(account: Account | null): PlayerView {
    const tally = (account && records.of(account.id)) ?? noGames
    if (account) write(systemCaller, () => records.save(account.id, tally))
    seat = { account, tally, game: null, activeMs: clock.now() }
    return playerView(seat)
  }

  function present(): Seat {
    const isRemoved = seat?.account && !records.of(seat.account.id)
    if (!seat || isRemoved || clock.now() - seat.activeMs >= idleMs) {
      seat = null
      refuse('signed-out', 'You have been signed out. Sign in again to play on.')
    }
    return seat
  }

  /** The computer answers, unless the game is over, and a result is counted. */
  function playOn(before: Seat, played: Game, computerIsUp: boolean): BoardView {
    const { board, level, mark } = played
    const game =
      computerIsUp && !isOver(board)
        ? { ...played, board: computerMoves(level, board, otherMark(mark), random) }
        : played
    const result = resultOf(game)
    const count = result.outcome && countedAs[result.outcome]
    const tally = count ? { ...before.tally, [count]: before.tally[count] + 1 } : before.tally
    if (count && before.account) records.save(before.account.id, tally)
    const after = { ...before, tally, game, activeMs: clock.now() }
    afterCommit(() => (seat = after))
    return { ...result, board: game.board, player: playerView(after) }
  }

  return {
    createPlayer: job({
      input: credentials.extend({ password: newPassword(4) }),
      access: inLounge,
      run: async (given) => sitDown(await accounts.players.add(given)),
    }),

    signIn: job({
      input: credentials,
      access: inLounge,
      run: async (given) => sitDown(await accounts.players.verify(given)),
    }),

    playAsGuest: command({ input: z.void(), access: inLounge, run: () => sitDown(null) }),

    signOut: command({ input: z.void(), access: inLounge, run: () => void (seat = null) }),

    startTicTacToe: command({
      input: z.object({ mark: z.enum(['X', 'O']), goesFirst: z.boolean(), level: z.enum(levels) }),
      access: inLounge,
      run: ({ goesFirst, ...choices }) => playOn(present(), { ...choices, board: emptyBoard }, !goesFirst),
    }),

    /** `square` counts from 0. The answer includes the computer's reply. */
    takeSquare: command({
      input: z.object({ square: z.int().min(0).max(8) }),
      access: inLounge,
      run({ square }) {
        const player = present()
        const { game } = player
        if (!game || isOver(game.board)) refuse('no-game', 'That game is over. Start another.')
        if (game.board[square]) refuse('square-taken', `Square ${square + 1} is taken. Pick an empty one.`)
        return playOn(player, { ...game, board: withMark(game.board, square, game.mark) }, true)
      },
    }),
  }
}
