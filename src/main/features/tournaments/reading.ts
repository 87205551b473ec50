import { groupBy } from '../../../shared/lists'
import { refuse } from '../../ipc'
import type { Store } from '../../store'
import type { LineRow } from '../lanes'
import type { Host, Plan } from './inputs'
import { tournamentRules, type Bowler, type Entry, type Play, type Slot, type Tournament } from './results'
import type { BowlerRow, EntryRow, RollOffRow, TournamentRow } from './rows'

export interface StoredPlay extends Play, Pick<LineRow, 'state' | 'total' | 'hidden'> {
  readonly lineId: number
  readonly visitId: number
  readonly squadId: number
  readonly hasBalls: number
  /** The lane that its squad is on now. */
  readonly onLane: number | null
  /** The game that its squad has got to, from 1. */
  readonly squadGame: number
}

export interface StoredEntry extends Entry, Slot {
  readonly tournamentId: number
  readonly team: string | null
  readonly bowlers: readonly (Bowler & { readonly id: number })[]
  readonly plays: readonly StoredPlay[]
}

export interface StoredTournament extends Tournament<StoredEntry>, Omit<Plan, 'rules'> {
  readonly id: number
  readonly host: Host
  readonly seed: number
  readonly bookingId: number | null
  readonly teamSize: number
}

/** Lines that count at their total so far, as if they were finished. */
export type AsTheyStand = ReadonlySet<number>

function byEntry<Row extends { entryId: number }>(rows: readonly Row[]): (entryId: number) => Row[] {
  const groups = groupBy(rows, ({ entryId }) => entryId)
  return (entryId) => groups.get(entryId) ?? []
}

export const isSeated = ({ plays }: StoredEntry, round: number): boolean =>
  plays.some((play) => play.round === round)

export function createReading(store: Store) {
  function entriesOf(id: number, asTheyStand?: AsTheyStand): StoredEntry[] {
    const ofTournament =
      'JOIN tournamentEntries AS entries ON entries.id = entryId WHERE entries.tournamentId = ?'
    const bowlers = byEntry(
      store.all<BowlerRow & { name: string }>(
        `SELECT own.*, text AS name FROM tournamentBowlers AS own JOIN regulars ON regulars.id = regularId
         JOIN names ON names.id = nameId WHERE tournamentId = ? ORDER BY own.id`,
        id,
      ),
    )
    const rollOffs = byEntry(
      store.all<RollOffRow>(
        `SELECT own.* FROM tournamentRollOffs AS own ${ofTournament} ORDER BY attempt`,
        id,
      ),
    )
    // A bowler who changed lane can have two lines of one number, and the one with more on it comes first.
    const plays = byEntry(
      store.all<Omit<StoredPlay, 'pins'> & { entryId: number }>(
        `SELECT entryId, round, place, games.number - 1 AS game, lines.id AS lineId, lines.visitId, squadId, state, total,
           hidden, balls <> '' AS hasBalls, (SELECT lane FROM stays WHERE stays.squadId = games.squadId AND toMs IS NULL) AS onLane,
           (SELECT max(number) FROM games AS own WHERE own.squadId = games.squadId) AS squadGame
         FROM tournamentSeats JOIN lines USING (visitId, bowlerNo) JOIN games ON games.id = gameId ${ofTournament}
         ORDER BY games.number, hidden, state <> 'complete', lines.id`,
        id,
      ),
    )
    const counts = ({ state, hidden, lineId }: Omit<StoredPlay, 'pins'>): boolean =>
      !hidden && (state === 'complete' || (state === 'unfinished' && asTheyStand?.has(lineId) === true))

    return store
      .all<EntryRow & { team: string | null }>(
        `SELECT own.*, text AS team FROM tournamentEntries AS own LEFT JOIN names ON names.id = teamNameId
         WHERE tournamentId = ? ORDER BY own.id`,
        id,
      )
      .map((entry) => ({
        ...entry,
        name:
          entry.team ??
          bowlers(entry.id)
            .map(({ name }) => name)
            .join(' & '),
        bowlers: bowlers(entry.id),
        rollOffs: rollOffs(entry.id),
        plays: plays(entry.id).map((play) => ({ ...play, pins: counts(play) ? play.total : null })),
      }))
  }

  function find(id: number, asTheyStand?: AsTheyStand): StoredTournament | null {
    const row = store.get<TournamentRow & { name: string }>(
      'SELECT tournaments.*, text AS name FROM tournaments JOIN names ON names.id = nameId WHERE tournaments.id = ?',
      id,
    )
    if (!row) return null
    const entries = entriesOf(id, asTheyStand)
    return {
      ...row,
      host: `tournament:${id}`,
      lanes: JSON.parse(row.lanes) as number[],
      rules: tournamentRules.parse(JSON.parse(row.rules)),
      isCancelled: row.cancelled === 1,
      teamSize: entries[0]?.bowlers.length ?? 1,
      entries,
    }
  }

  const tournament = (id: number): StoredTournament =>
    find(id) ?? refuse('not-found', 'There is no such tournament.')

  /** For a change, which a cancelled tournament does not take. */
  function running(id: number): StoredTournament {
    const found = tournament(id)
    return found.isCancelled ? refuse('cancelled', `${found.name} has been cancelled.`) : found
  }

  return {
    find,
    tournament,
    running,

    entry(entryId: number): { tournament: StoredTournament; entry: StoredEntry } {
      const row = store.get<EntryRow>('SELECT * FROM tournamentEntries WHERE id = ?', entryId)
      const found = row && running(row.tournamentId)
      const entry = found?.entries.find(({ id }) => id === entryId)
      return found && entry ? { tournament: found, entry } : refuse('not-found', 'There is no such entry.')
    },
  }
}

export type Reading = ReturnType<typeof createReading>
