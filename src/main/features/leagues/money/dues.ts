import { sumOf } from '../../../../shared/lists'
import type { Fee, MoneyRow, StoredLeague } from '../records'
import { remembered, scoreSeason } from '../season'

const feeBy = (amountOf: (part: keyof Fee) => number): Fee => ({
  lineageCents: amountOf('lineageCents'),
  prizeCents: amountOf('prizeCents'),
  expensesCents: amountOf('expensesCents'),
})

export const centsIn = (fee: Fee): number => fee.lineageCents + fee.prizeCents + fee.expensesCents
export const added = (fees: readonly Fee[]): Fee => feeBy((part) => sumOf(fees, (fee) => fee[part]))
export const negated = (fee: Fee): Fee => feeBy((part) => 0 - fee[part])

interface Charge {
  readonly weekId: number
  readonly day: string
  readonly fee: Fee
  readonly cents: number
}

/** What one bowler is charged over the season, and what they have settled. */
export interface Account {
  readonly memberId: number
  readonly charges: readonly Charge[]
  readonly settled: Fee[]
}

/**
 * Each place in a team owes each week's fee, bowled or not. A substitute's fee pays the place, so it is put down
 * to the bowler whom they stood in for. A vacancy and a roll-off cost nothing.
 */
const chargesOf = remembered((league: StoredLeague): ReadonlyMap<number, Charge[]> => {
  const charges = new Map(league.members.map(({ id }): [number, Charge[]] => [id, []]))
  for (const [index, { id: weekId, kind, matches }] of scoreSeason(league).entries()) {
    const fee = added(league.weeks.slice(index, index + 1))
    const cents = centsIn(fee)
    if (kind === 'roll-off' || cents === 0) continue
    for (const { day, sides } of matches) {
      const charge = { weekId, day, fee, cents }
      for (const { rows } of sides) {
        rows.forEach(({ position, forMemberId, memberId }, at) => {
          if (at === 0 || rows[at - 1]?.position !== position)
            charges.get(forMemberId ?? memberId ?? 0)?.push(charge)
        })
      }
    }
  }
  return charges
})

export function accountsOf(league: StoredLeague, money: readonly MoneyRow[]): Map<number, Account> {
  const accounts = new Map<number, Account>()
  for (const [memberId, charges] of chargesOf(league))
    accounts.set(memberId, { memberId, charges, settled: [] })
  for (const row of money.filter(({ kind }) => kind === 'dues' || kind === 'withheld' || kind === 'waived'))
    accounts.get(row.memberId ?? 0)?.settled.push(row)
  return accounts
}

export const settledCents = ({ settled }: Account): number => sumOf(settled, centsIn)

/** For the weeks up to a day. Below zero, they have paid ahead. */
export function owingCents(account: Account, day: string): number {
  let charged = 0
  for (const charge of account.charges) if (charge.day <= day) charged += charge.cents
  return charged - settledCents(account)
}

export const leftToPayCents = (account: Account): number => owingCents(account, '9999')

/** As much of these fees as an amount covers: the first fee first, and within each the house's part first. */
function covered(fees: readonly Fee[], cents: number): Fee {
  const all = feeBy(() => 0)
  let left = cents
  function take(part: number): number {
    const taken = Math.min(left, Math.max(0, part))
    left -= taken
    return taken
  }
  for (const fee of fees) {
    all.lineageCents += take(fee.lineageCents)
    all.prizeCents += take(fee.prizeCents)
    all.expensesCents += take(fee.expensesCents)
  }
  return all
}

/** How a payment is shared out, or below zero a refund. Either way the oldest weeks are the ones that are paid. */
export function sharesOf(account: Account, cents: number): Fee {
  const fees = account.charges.map(({ fee }) => fee)
  const change = added([covered(fees, settledCents(account) + cents), negated(added(account.settled))])
  return cents < 0 ? negated(covered([negated(change)], -cents)) : covered([change], cents)
}

/** `due` is a week to come that is not paid yet. */
export type DuesMark = 'paid' | 'ahead' | 'part' | 'owing' | 'due'

/** By week. A week in which they owe nothing has none. */
export function marksOf(account: Account, today: string): Map<number, DuesMark> {
  let left = settledCents(account)
  const marks = new Map<number, DuesMark>()
  for (const { weekId, day, cents } of account.charges) {
    const isDue = day <= today
    if (left >= cents) marks.set(weekId, isDue ? 'paid' : 'ahead')
    else marks.set(weekId, left > 0 ? 'part' : isDue ? 'owing' : 'due')
    left -= cents
  }
  return marks
}
