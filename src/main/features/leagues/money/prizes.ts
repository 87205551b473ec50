import { divide, divideEvenly, payPlaces, prizeAmounts, type Prize } from '../../../../shared/competition'
import { sumOf } from '../../../../shared/lists'
import { ordinal } from '../../../../shared/wording'
import type { StoredLeague } from '../records'
import { finalStandings, highsOf, partsOf, remembered, scoreSeason, type Standing } from '../season'
import { owingCents, sharesOf, type Account } from './dues'
import type { PrizePlan } from './inputs'

/** One bowler's part in one prize. A team that has no bowlers is paid with no member. */
export interface Award {
  readonly memberId: number | null
  readonly label: string
  readonly cents: number
}

export interface PrizeList {
  /** What is held, and the fund's part of the arrears that prizes make good. */
  readonly fundCents: number
  readonly awards: readonly Award[]
  /** Arrears that are taken out of prizes, by member. */
  readonly withheld: ReadonlyMap<number, number>
  /** What no prize takes. */
  readonly leftCents: number
  /** By how much the fixed sums pass the fund. They have been cut in proportion. */
  readonly shortCents: number
}

/** Some of the plan's prizes, with the way to share out what they come to. */
interface Pot {
  readonly prizes: readonly Prize[]
  awards(amounts: readonly number[]): Award[]
}

/** What the prizes go by. */
export const resultsOf = remembered((league: StoredLeague) => {
  const weeks = scoreSeason(league)
  return {
    table: finalStandings(league, weeks),
    parts: partsOf(league, weeks),
    highs: highsOf(league, weeks),
  }
})

function potsOf(league: StoredLeague, plan: PrizePlan): Pot[] {
  const { table, parts, highs } = resultsOf(league)

  /** A team's prize is shared evenly by its roster. */
  function toTeam(teamId: number, what: string, cents = 0): Award[] {
    const roster = league.members.filter((member) => member.teamId === teamId)
    const label = `${league.teams.find(({ id }) => id === teamId)?.name}: ${what}`
    return divideEvenly(cents, roster.length || 1).map((part, index) => ({
      memberId: roster[index]?.id ?? null,
      label,
      cents: part,
    }))
  }

  const byPlace = (
    rows: readonly Standing[],
    prizes: readonly Prize[],
    what: (place: number) => string,
  ): Pot => ({
    prizes: prizes.slice(0, rows.length),
    awards(amounts) {
      const sums = amounts.map((cents) => ({ cents }))
      const paid = payPlaces(
        sumOf(sums, ({ cents }) => cents),
        sums,
        rows.map(({ place }) => place),
      )
      return rows.flatMap(({ team, place }, index) => toTeam(team.id, what(place), paid.cents[index]))
    },
  })

  const byPoint: Pot = {
    prizes: plan.points && table.some(({ won }) => won > 0) ? [plan.points] : [],
    awards: ([cents = 0]) =>
      divide(
        cents,
        table.map(({ won }) => won * 4),
      ).flatMap((part, index) => toTeam(table[index]?.team.id ?? 0, 'points', part)),
  }

  const forHighs = highs.map(({ key, title, of, holders }): Pot => {
    const best = holders.filter(({ score }) => score === holders[0]?.score)
    const prize = plan.highs[key]
    const label = `High ${title.replace(/^(Game|Series|Team)\b/, (word) => word.toLowerCase())}`
    return {
      prizes: prize && best.length > 0 ? [prize] : [],
      awards: ([cents = 0]) =>
        divideEvenly(cents, best.length).flatMap((part, index) => {
          const id = best[index]?.id ?? 0
          return of === 'team'
            ? toTeam(id, label.toLowerCase(), part)
            : { memberId: id, label: title.includes(':') ? title : label, cents: part }
        }),
    }
  })

  return [
    byPlace(table, plan.places, (place) => `${ordinal(place)} place`),
    ...parts.map(({ title, standings }) =>
      byPlace(standings, plan.part ? [plan.part] : [], () => title.toLowerCase()),
    ),
    byPoint,
    ...forHighs,
  ]
}

/**
 * The prizes as the season stands. Arrears are taken out of them, and the fund counts on those. Arrears that are
 * more than a bowler wins cannot be counted on, which lessens every prize, so it is worked until nothing moves.
 */
export function prizeListOf(
  league: StoredLeague,
  plan: PrizePlan,
  accounts: ReadonlyMap<number, Account>,
  heldCents: number,
  today: string,
): PrizeList {
  const pots = potsOf(league, plan)
  let withheld = [...accounts.values()]
    .map((account) => ({ account, cents: owingCents(account, today) }))
    .filter(({ cents }) => cents > 0)
  for (;;) {
    const fundCents = heldCents + sumOf(withheld, ({ account, cents }) => sharesOf(account, cents).prizeCents)
    const { cents: amounts, ...gap } = prizeAmounts(
      fundCents,
      pots.flatMap(({ prizes }) => prizes),
    )
    const left = [...amounts]
    const awards = pots
      .flatMap((pot) => pot.awards(left.splice(0, pot.prizes.length)))
      .filter(({ cents }) => cents > 0)
    const won = new Map<number | null, number>()
    for (const { memberId, cents } of awards) won.set(memberId, (won.get(memberId) ?? 0) + cents)
    const wonBy = ({ memberId }: Account): number => won.get(memberId) ?? 0
    if (withheld.every(({ account, cents }) => cents <= wonBy(account)))
      return {
        fundCents,
        awards,
        withheld: new Map(withheld.map(({ account, cents }) => [account.memberId, cents])),
        ...gap,
      }
    withheld = withheld
      .map(({ account, cents }) => ({ account, cents: Math.min(cents, wonBy(account)) }))
      .filter(({ cents }) => cents > 0)
  }
}
