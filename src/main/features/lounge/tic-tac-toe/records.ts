import { fold } from '../../../../shared/names'
import type { Services } from '../../../ipc'
import type { Table } from '../../../store'

export interface Tally {
  readonly wins: number
  readonly losses: number
  readonly draws: number
}

export interface PlayerRecord extends Tally {
  readonly accountId: number
  readonly username: string
  readonly lastPlayedMs: number
}

export const recordsTable: Table<Omit<PlayerRecord, 'username'>> = { name: 'ticTacToeRecords' }

export const noGames: Tally = { wins: 0, losses: 0, draws: 0 }

/** Each account's wins, losses and draws. */
export function createRecords({ store, clock }: Services) {
  return {
    of: (accountId: number): Tally | undefined =>
      store.get('SELECT wins, losses, draws FROM ticTacToeRecords WHERE accountId = ?', accountId),

    save(accountId: number, tally: Tally): void {
      store.run(
        'INSERT OR REPLACE INTO ticTacToeRecords VALUES (@accountId, @wins, @losses, @draws, @nowMs)',
        {
          ...tally,
          accountId,
          nowMs: clock.now(),
        },
      )
    },

    /** The latest fifty to play whose username holds this text. */
    search: (text: string): PlayerRecord[] =>
      store.all(
        `SELECT ticTacToeRecords.*, username FROM ticTacToeRecords JOIN accounts ON id = accountId
         WHERE instr(folded, ?) ORDER BY lastPlayedMs DESC LIMIT 50`,
        fold(text),
      ),
  }
}

export type Records = ReturnType<typeof createRecords>
