import { sumOf } from '../../../../shared/lists'
import type { LeaguesContext } from '../context'
import type { Fee, MoneyRow, StoredLeague } from '../records'
import {
  accountsOf,
  added,
  centsIn,
  leftToPayCents,
  marksOf,
  owingCents,
  settledCents,
  type Account,
  type DuesMark,
} from './dues'
import { prizePlan, type PrizePlan } from './inputs'
import { prizeListOf, resultsOf, type Award, type PrizeList } from './prizes'

/** A league's money as it stands. */
export interface Books {
  readonly league: StoredLeague
  readonly rows: readonly MoneyRow[]
  readonly accounts: ReadonlyMap<number, Account>
  readonly plan: PrizePlan
  /** What is held for prizes and for expenses. */
  readonly held: Omit<Fee, 'lineageCents'>
  readonly paidOutOn: string | null
}

interface Winner {
  readonly name: string
  readonly awards: readonly Omit<Award, 'memberId'>[]
  readonly wonCents: number
  readonly withheldCents: number
}

export interface MoneyView {
  readonly leagueId: number
  readonly name: string
  readonly today: string
  readonly weeks: readonly {
    readonly id: number
    readonly number: number
    readonly day: string
    readonly fee: Fee
  }[]
  /** Each team, and then those who are on none and have been charged or have paid. */
  readonly groups: readonly {
    readonly name: string
    readonly bowlers: readonly {
      readonly id: number
      readonly name: string
      /** One for each week. */
      readonly marks: readonly (DuesMark | null)[]
      readonly paidCents: number
      /** Below zero, they have paid ahead. */
      readonly owingCents: number
      readonly leftToPayCents: number
    }[]
  }[]
  readonly plan: PrizePlan
  readonly highLists: readonly { readonly key: string; readonly title: string }[]
  readonly teamCount: number
  readonly isSplit: boolean
  readonly prizes: Omit<PrizeList, 'awards' | 'withheld'> & { readonly winners: readonly Winner[] }
  readonly paidOutOn: string | null
  readonly statement: Books['held'] & {
    /** Paid at the till, or taken out of a prize. */
    readonly dues: Fee
    readonly owingCents: number
    readonly waivedCents: number
    readonly prizesPaidCents: number
    readonly others: readonly { readonly day: string; readonly note: string; readonly cents: number }[]
  }
}

export function createBooks({ store, read, today }: LeaguesContext) {
  /** Each bowler's dues are added up into one row. Whatever the till has since taken back whole does not count. */
  function booksOf(leagueId: number): Books {
    const league = read.league(leagueId)
    const rows = store.all<MoneyRow>(
      `WITH standing AS NOT MATERIALIZED (
         SELECT * FROM leagueMoney WHERE leagueId = @leagueId AND coalesce(entryId, 0) NOT IN (
           SELECT reversesId FROM ledgerEntries AS back WHERE reversesId IS NOT NULL
             AND NOT EXISTS (SELECT 1 FROM ledgerEntries WHERE reversesId = back.id)))
       SELECT id, leagueId, memberId, kind, day, note, entryId, lineageCents, prizeCents, expensesCents
       FROM standing WHERE kind <> 'dues' UNION ALL
       SELECT min(id), leagueId, memberId, kind, day, '', NULL, sum(lineageCents), sum(prizeCents), sum(expensesCents)
       FROM standing WHERE kind = 'dues' GROUP BY memberId ORDER BY id`,
      { leagueId },
    )
    const { prizeCents, expensesCents } = added(rows.filter(({ kind }) => kind !== 'waived'))

    return {
      league,
      rows,
      accounts: accountsOf(league, rows),
      plan: prizePlan.parse(JSON.parse(league.prizes)),
      held: { prizeCents, expensesCents },
      paidOutOn: rows.find(({ kind }) => kind === 'prize')?.day ?? null,
    }
  }

  /** Once it is paid, the list is what was paid, whatever is corrected afterwards. */
  function prizesOf({ league, rows, accounts, plan, held, paidOutOn }: Books): PrizeList {
    if (!paidOutOn) return prizeListOf(league, plan, accounts, held.prizeCents, today())
    const awards = rows
      .filter(({ kind }) => kind === 'prize')
      .map(({ memberId, note, prizeCents }) => ({ memberId, label: note, cents: -prizeCents }))
    const withheld = new Map(
      rows.filter(({ kind }) => kind === 'withheld').map((row) => [row.memberId ?? 0, centsIn(row)]),
    )
    return { fundCents: sumOf(awards, ({ cents }) => cents), awards, withheld, leftCents: 0, shortCents: 0 }
  }

  function winnersOf({ members }: StoredLeague, { awards, withheld }: PrizeList): Winner[] {
    return [...new Set(awards.map(({ memberId }) => memberId))].map((memberId) => {
      const own = awards
        .filter((award) => award.memberId === memberId)
        .map(({ label, cents }) => ({ label, cents }))
      return {
        name: members.find(({ id }) => id === memberId)?.name ?? 'Teams with no bowlers',
        awards: own,
        wonCents: sumOf(own, ({ cents }) => cents),
        withheldCents: withheld.get(memberId ?? 0) ?? 0,
      }
    })
  }

  function groupsOf({ league, accounts }: Books): MoneyView['groups'] {
    const day = today()
    return [...league.teams, { id: null, name: 'On no team' }]
      .map((team) => ({
        name: team.name,
        bowlers: league.members.flatMap(({ id, name, teamId }) => {
          const account = teamId === team.id && accounts.get(id)
          if (!account || (teamId === null && account.charges.length + account.settled.length === 0))
            return []
          const marks = marksOf(account, day)
          return {
            id,
            name,
            marks: league.weeks.map((week) => marks.get(week.id) ?? null),
            paidCents: settledCents(account),
            owingCents: owingCents(account, day),
            leftToPayCents: leftToPayCents(account),
          }
        }),
      }))
      .filter(({ bowlers }) => bowlers.length > 0)
  }

  function moneyView(leagueId: number): MoneyView {
    const books = booksOf(leagueId)
    const { league, rows, plan, held, paidOutOn } = books
    const list = prizesOf(books)
    const groups = groupsOf(books)
    const ofKind = (...wanted: MoneyRow['kind'][]): MoneyRow[] =>
      rows.filter(({ kind }) => wanted.includes(kind))
    return {
      leagueId,
      name: league.name,
      today: today(),
      weeks: league.weeks.map((week) => ({
        id: week.id,
        number: week.number,
        day: week.day,
        fee: added([week]),
      })),
      groups,
      plan,
      highLists: resultsOf(league).highs.map(({ key, title }) => ({ key, title })),
      teamCount: league.teams.length,
      isSplit: league.rules.restartWeeks.length > 0,
      prizes: {
        fundCents: list.fundCents,
        leftCents: list.leftCents,
        shortCents: list.shortCents,
        winners: winnersOf(league, list),
      },
      paidOutOn,
      statement: {
        ...held,
        dues: added(ofKind('dues', 'withheld')),
        owingCents: sumOf(
          groups.flatMap(({ bowlers }) => bowlers),
          (bowler) => Math.max(0, bowler.owingCents),
        ),
        waivedCents: sumOf(ofKind('waived'), centsIn),
        prizesPaidCents: 0 - sumOf(ofKind('prize'), centsIn),
        others: ofKind('paid-in', 'expense').map((row) => ({
          day: row.day,
          note: row.note,
          cents: centsIn(row),
        })),
      },
    }
  }

  return { booksOf, prizesOf, moneyView }
}
