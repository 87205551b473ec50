import { divide, divideEvenly } from '../../../shared/competition'
import { sum, sumOf } from '../../../shared/lists'
import { standInName } from '../../../shared/names'
import type { InZone } from '../../../shared/time'
import type { Store } from '../../store'
import { staffName } from '../accounts'
import {
  merged,
  paymentsOfVisit,
  salesOfVisit,
  sumPaid,
  totalUp,
  withTax,
  type Payment,
  type Sale,
  type Totals,
} from '../ledger'
import { readDraft, type VisitDraft } from './draft'
import { groupsOf, packageCount, packageOf, priceUp, type OwnedSale } from './pricing/items'
import { namesOn } from './pricing/people'
import type { Package, Rates } from './pricing/rates'
import { timerOf, type BillRow } from './rows'
import { depositHeld, depositsOf, depositUsed } from './deposits'

export interface BillItem extends Sale {
  readonly chargeId?: number
}

/** One bowler's part of a bill: what was theirs alone, and an even share of the rest. */
export interface Share {
  readonly bowlerNo: number
  readonly name: string
  readonly group: string | null
  readonly totalCents: number
  readonly dueCents: number
}

export interface Bill extends Omit<BillRow, 'package' | 'groups'>, Totals {
  readonly party: string | null
  readonly businessDay: string
  readonly lanes: readonly number[]
  readonly openedAtMs: number
  readonly isOpen: boolean
  readonly rates: Rates
  /** The time bought for each lane. */
  readonly minutes: number | null
  readonly package: Package | null
  /** What the lanes say, which `games` and `packageCount` overrule. */
  readonly counted: { readonly games: number; readonly packages: number }
  readonly discountBy: string | null
  readonly items: readonly BillItem[]
  readonly shares: readonly Share[]
  readonly payments: readonly Payment[]
  readonly paidCents: number
  /** Below zero when the party has paid too much. */
  readonly dueCents: number
}

function sharesOf(
  store: Store,
  draft: VisitDraft,
  sales: readonly OwnedSale[],
  bill: Pick<Bill, 'payments' | 'paidCents' | 'dueCents'>,
): Share[] {
  const { row, usage } = draft
  const names = namesOn(store, row.visitId)
  const theirs = <Row extends { bowlerNo: number | null }>(rows: readonly Row[]): Row[][] =>
    usage.bowlers.map((bowlerNo) => rows.filter((each) => each.bowlerNo === bowlerNo))

  const own = theirs(sales).map((each) => sumOf(each, withTax))
  const totals = divideEvenly(sumOf(sales, withTax) - sum(own), own.length).map(
    (cents, at) => cents + (own[at] ?? 0),
  )
  const paid = theirs(bill.payments).map(sumPaid)
  // A deposit, or a payment that was nobody's in particular, helps everyone in proportion.
  const helped = divide(Math.max(0, bill.paidCents - sum(paid)), totals)
  return usage.bowlers.map((bowlerNo, at) => {
    const totalCents = totals[at] ?? 0
    return {
      bowlerNo,
      name: names.get(bowlerNo) ?? standInName(bowlerNo),
      group: groupsOf(row)[bowlerNo] ?? null,
      totalCents,
      dueCents: Math.max(0, Math.min(bill.dueCents, totalCents - (paid[at] ?? 0) - (helped[at] ?? 0))),
    }
  })
}

/** A visit's bill, or null if it has none. An open one is a forecast, and a closed one is read from the ledger. */
export function readBill(store: Store, centre: InZone, visitId: number, nowMs: number): Bill | null {
  const draft = readDraft(store, centre, visitId, nowMs)
  if (!draft) return null
  const { row, rates, visit, lanes, isOpen, isFinal, usage, charges } = draft
  const priced = priceUp(draft)
  const items = (isFinal ? salesOfVisit(store, visitId) : merged(priced)).map((sale): BillItem => {
    const charge = charges.findLast(
      ({ label, unitCents }) => label === sale.label && unitCents === sale.unitCents,
    )
    return sale.kind === 'other' && charge ? { ...sale, chargeId: charge.id } : sale
  })
  const totals = totalUp(items)
  const atDesk = paymentsOfVisit(store, visitId)
  const payments = [...depositsOf(store, row.bookingId), ...atDesk].sort((a, b) => a.id - b.id)
  const paidCents = sumPaid(atDesk) + depositHeld(store, row.bookingId) + depositUsed(store, visitId).cents
  const money = { payments, paidCents, dueCents: totals.totalCents - paidCents }
  return {
    ...{ ...row, ...totals, ...money, rates, lanes, isOpen, items },
    party: visit.party,
    businessDay: visit.businessDay,
    openedAtMs: visit.openedAtMs,
    minutes: timerOf(store, visitId)?.minutes ?? null,
    package: packageOf(row),
    counted: {
      games: usage.games.length,
      packages: packageCount({ ...draft, row: { ...row, packageCount: null } }),
    },
    discountBy: staffName(store, row.discountById),
    shares: sharesOf(store, draft, priced, money),
  }
}
