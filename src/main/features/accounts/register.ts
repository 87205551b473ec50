import { fold } from '../../../shared/names'
import { minuteMs } from '../../../shared/time'
import { refuse, systemCaller, type Services } from '../../ipc'
import type { SqlValue, Store, Table } from '../../store'
import type { Credentials } from './inputs'
import { matchesHash } from './password'

export type StaffRole = 'attendant' | 'manager'
export type Role = StaffRole | 'player'

/** Each side has its own usernames. */
export type Side = 'staff' | 'players'

export interface Account {
  readonly id: number
  readonly username: string
  readonly role: Role
}

interface Secrets {
  readonly passwordHash: string
  readonly wrongGuesses: number
  readonly lastGuessMs: number
}

const freeGuesses = 3
const firstWaitMs = 5000
const longestWaitMs = 15 * minuteMs

const waitAfterMs = (wrongGuesses: number): number =>
  wrongGuesses < freeGuesses ? 0 : Math.min(firstWaitMs * 2 ** (wrongGuesses - freeGuesses), longestWaitMs)

function inWords(ms: number): string {
  const seconds = Math.ceil(ms / 1000)
  if (seconds >= 120) return `${Math.ceil(seconds / 60)} minutes`
  return seconds === 1 ? '1 second' : `${seconds} seconds`
}

export const accountsTable: Table<unknown> = { name: 'accounts' }

/** For the record, so someone who has been removed has one too. */
export const staffName = (store: Store, accountId: SqlValue): string | null =>
  store.get<{ username: string }>('SELECT username FROM accounts WHERE id = ?', accountId)?.username ?? null

const accountsInUse = 'SELECT id, username, role FROM accounts WHERE passwordHash IS NOT NULL'

/** The accounts table. It is written directly, never as a journalled change, which would copy the hash. */
export function createRegister({ store, clock, write }: Services) {
  const find = (id: number | null): Account | undefined => store.get(`${accountsInUse} AND id = ?`, id)

  const named = (side: Side, username: string): Account | undefined =>
    store.get(
      `${accountsInUse} AND (role = 'player') = ? AND folded = ?`,
      side === 'players' ? 1 : 0,
      fold(username),
    )

  const secretsOf = (id: number): Secrets =>
    store.get<Secrets>(
      'SELECT passwordHash, wrongGuesses, lastGuessMs FROM accounts WHERE id = ? AND passwordHash IS NOT NULL',
      id,
    ) ?? refuse('no-such-account', 'That account has been removed.')

  const setGuesses = (id: number, wrongGuesses: number): unknown =>
    store.run(
      'UPDATE accounts SET wrongGuesses = ?, lastGuessMs = ? WHERE id = ?',
      wrongGuesses,
      clock.now(),
      id,
    )

  return {
    find,
    named,
    has: (role: Role): boolean => store.get(`${accountsInUse} AND role = ? LIMIT 1`, role) !== undefined,
    staff: (): Account[] => store.all(`${accountsInUse} AND role <> 'player' ORDER BY role DESC, folded`),

    add(role: Role, username: string, passwordHash: string): Account {
      if (named(role === 'player' ? 'players' : 'staff', username)) {
        refuse('username-taken', `The username ${username} is taken. Choose another.`)
      }
      const { lastInsertRowid } = store.run(
        'INSERT INTO accounts (role, username, folded, passwordHash) VALUES (?, ?, ?, ?)',
        role,
        username,
        fold(username),
        passwordHash,
      )
      return { id: Number(lastInsertRowid), username, role }
    },

    setRole(id: number, role: StaffRole): void {
      store.run('UPDATE accounts SET role = ? WHERE id = ?', role, id)
    },

    setPassword(id: number, passwordHash: string): void {
      store.run('UPDATE accounts SET passwordHash = ?, wrongGuesses = 0 WHERE id = ?', passwordHash, id)
    },

    /** A player is forgotten altogether. Staff keep their name, for the journal. */
    remove({ id, role }: Account): void {
      if (role === 'player') store.run('DELETE FROM accounts WHERE id = ?', id)
      else store.run('UPDATE accounts SET passwordHash = NULL WHERE id = ?', id)
    },

    /** The account that these open, or a refusal. For a job. */
    async verify(side: Side, { username, password }: Credentials): Promise<Account> {
      const account =
        named(side, username) ?? refuse('no-such-account', `There is no account called ${username}.`)
      const { passwordHash, wrongGuesses, lastGuessMs } = secretsOf(account.id)
      // Either way round, so that a clock which is put back cannot lock an account for years.
      const leftMs = waitAfterMs(wrongGuesses) - Math.abs(clock.now() - lastGuessMs)
      if (leftMs > 0) refuse('slow-down', `Too many wrong passwords. Try again in ${inWords(leftMs)}.`)
      // Counted before it is checked, so neither a burst of guesses nor pulling the plug escapes the count.
      write(systemCaller, () => setGuesses(account.id, wrongGuesses + 1))
      const matches = await matchesHash(password, passwordHash)
      if (!matches || secretsOf(account.id).passwordHash !== passwordHash) {
        refuse('wrong-password', `That is not the password for ${account.username}.`)
      }
      write(systemCaller, () => setGuesses(account.id, 0))
      return find(account.id) ?? account
    },
  }
}

export type Register = ReturnType<typeof createRegister>
