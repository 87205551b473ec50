import { sumOf } from '../../../shared/lists'
import { refuse } from '../../ipc'
import type { Store } from '../../store'
import type { Leagues } from '../leagues'
import type { Host } from './inputs'
import type { AsTheyStand, Reading, StoredTournament } from './reading'
import {
  accountsOf,
  handicapOf,
  isBaker,
  isRanked,
  outcomeOf,
  pinsOf,
  qualifying,
  sideResultOf,
  type Account,
  type Entrant,
  type Item,
  type Outcome,
  type Purse,
  type SideResult,
} from './results'
import type { PaymentRow, SideEntryRow, SideEventRow } from './rows'

/** A tournament or a league night, as brackets and pots see it. */
interface Field {
  readonly name: string
  readonly day: string
  readonly gameCount: number
  readonly entrants: readonly Entrant[]
  readonly tournament: StoredTournament | null
}

/** One of those with everything that is decided on its scores, and its money. */
export interface Hosted extends Field, Purse {
  readonly host: Host
  readonly outcome: Outcome | null
  readonly sides: readonly SideResult[]
  readonly accounts: readonly Account[]
  /** Those that stand, oldest first. */
  readonly payments: readonly (PaymentRow & { readonly name: string })[]
  /** How much of the organiser's share has gone to sales. */
  readonly movedCents: number
}

function fieldOf(tournament: StoredTournament): Field {
  const { name, day, rules, entries } = tournament
  const entrants = (isBaker(rules, qualifying) ? [] : entries).flatMap((entry) =>
    entry.bowlers.map((bowler, place) => ({
      regularId: bowler.regularId,
      name: bowler.name,
      handicap: handicapOf(rules, bowler),
      games: Array.from(
        { length: rules.games },
        (_, game) => pinsOf(entry, qualifying, place, game) ?? (isRanked(entry) ? null : ('out' as const)),
      ),
    })),
  )
  return { name, day, gameCount: rules.games, entrants, tournament }
}

export function createHosts(store: Store, read: Reading, leagues: Pick<Leagues, 'nightScores'>) {
  function findField(host: Host, asTheyStand?: AsTheyStand): Field | null {
    const id = Number(host.split(':')[1])
    if (host.startsWith('tournament')) {
      const tournament = read.find(id, asTheyStand)
      return tournament && fieldOf(tournament)
    }
    const night = leagues.nightScores(id)
    if (!night) return null
    const { leagueName, weekNumber, day, gameCount, bowlers } = night
    return { name: `${leagueName}, week ${weekNumber}`, day, gameCount, entrants: bowlers, tournament: null }
  }

  const regularName =
    '(SELECT text FROM regulars JOIN names ON names.id = nameId WHERE regulars.id = regularId)'

  function sidesOf(host: Host, { entrants, gameCount, tournament }: Field): SideResult[] {
    const bowling = new Map(entrants.map((entrant) => [entrant.regularId, entrant]))
    return store.all<SideEventRow>('SELECT * FROM sideEvents WHERE host = ? ORDER BY id', host).map((row) => {
      const stored = store.all<SideEntryRow & { name: string }>(
        `SELECT *, ${regularName} AS name FROM sideEntries WHERE sideEventId = ? ORDER BY id`,
        row.id,
      )
      // Someone who has been replaced since bowls no game.
      const entries = new Map(
        stored.map(({ id, regularId, name, count }) => [
          id,
          { count, entrant: bowling.get(regularId) ?? { regularId, name, handicap: 0, games: [] } },
        ]),
      )
      const draw = (JSON.parse(row.draw) as number[][]).map((ids) =>
        ids.flatMap((id) => entries.get(id)?.entrant ?? []),
      )
      const event = { ...row, handicapped: row.handicapped === 1, entries: [...entries.values()], draw }
      return sideResultOf(event, gameCount, tournament?.isCancelled)
    })
  }

  function find(host: Host, asTheyStand?: AsTheyStand): Hosted | null {
    const field = findField(host, asTheyStand)
    if (!field) return null
    const outcome = field.tournament && outcomeOf(field.tournament)
    const sides = sidesOf(host, field)
    const purses = [...(outcome ? [outcome] : []), ...sides].map(({ purse }) => purse)
    const items = purses.flatMap((purse) => purse.items)
    const stored = store.all<PaymentRow & { name: string | null }>(
      `SELECT *, ${regularName} AS name FROM eventPayments WHERE host = ?
         AND NOT EXISTS (SELECT 1 FROM ledgerEntries WHERE reversesId = ledgerEntryId) ORDER BY id`,
      host,
    )
    const teamName = (entryId: number | null): string =>
      field.tournament?.entries.find(({ id }) => id === entryId)?.name ?? ''
    const payments = stored.map((row) => ({ ...row, name: row.name ?? teamName(row.teamEntryId) }))
    const paid = payments.flatMap(({ kind, cents, regularId, teamEntryId, name }): Item[] =>
      kind === 'share' ? [] : [{ kind, cents, payee: { regularId, teamEntryId, name } }],
    )
    return {
      ...field,
      host,
      outcome,
      sides,
      items,
      organiserCents: sumOf(purses, (purse) => purse.organiserCents),
      undecidedCents: sumOf(purses, (purse) => purse.undecidedCents),
      accounts: accountsOf(items, paid),
      payments,
      movedCents: sumOf(payments, ({ kind, cents }) => (kind === 'share' ? cents : 0)),
    }
  }

  return {
    find,
    get: (host: Host): Hosted =>
      find(host) ?? refuse('not-found', 'That tournament or league night is gone.'),
  }
}
