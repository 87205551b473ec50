import { share } from '../../../../shared/money'
import { sell, taxRateOf, type Priced, type Sale } from '../../ledger'
import type { BillRow, ChargeRow } from '../rows'
import type { RateNo } from './clock'
import type { Package, Rates } from './rates'
import { recounted, type Usage } from './usage'

interface Item extends Priced {
  /** Null for what the party shares. */
  readonly bowlerNo: number | null
}
export type OwnedSale = Item & Sale

/** Everything that a bill is priced from. */
export interface Draft {
  readonly row: BillRow
  readonly rates: Rates
  readonly usage: Usage
  readonly charges: readonly ChargeRow[]
}

export const packageOf = (row: { package: string | null }): Package | null =>
  row.package === null ? null : (JSON.parse(row.package) as Package)

/** By bowler number. */
export const groupsOf = ({ groups }: BillRow): Record<number, string> =>
  JSON.parse(groups) as Record<number, string>

/** The people or lanes that a package is charged for. */
export function packageCount({ row, usage }: Draft): number {
  const per = packageOf(row)?.per
  if (!per) return 0
  return row.packageCount ?? (per === 'person' ? usage.bowlers.length : Math.max(1, usage.time.length))
}

const named = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(', ')

function itemOf({ rates }: Draft, given: Pick<Item, 'kind' | 'label' | 'unitCents'> & Partial<Item>): Item {
  const { kind, unitCents, quantity = 1 } = given
  return {
    department: kind === 'shoes' ? 'Shoes' : 'Bowling',
    taxRate: taxRateOf(rates.taxPercent),
    bowlerNo: null,
    quantity,
    amountCents: share(unitCents, quantity, kind === 'time' ? 60 : 1),
    ...given,
  }
}

/** A group's price stands in for the standard one. While a rate is on, the lower of the two is charged. */
function gamePrice(
  { rates, row }: Draft,
  bowlerNo: number,
  rateNo: RateNo,
): { name?: string; cents: number } {
  const special = rates.specials[rateNo]
  const cents = (special ?? rates).gameCents ?? 0
  const group = rates.groups.find(({ name }) => name === groupsOf(row)[bowlerNo])
  return group && (!special || group.gameCents < cents)
    ? { name: group.name, cents: group.gameCents }
    : { name: special?.name, cents }
}

function gameItems(draft: Draft): Item[] {
  const { row, usage } = draft
  const offer = packageOf(row)
  const covered = offer?.per === 'person' ? usage.bowlers.slice(0, packageCount(draft)) : usage.bowlers
  const included = new Map(covered.map((bowlerNo) => [bowlerNo, offer?.games ?? 0]))
  return (row.games === null ? usage.games : recounted(usage, row.games)).flatMap(([bowlerNo, rateNo]) => {
    const left = included.get(bowlerNo) ?? 0
    included.set(bowlerNo, left - 1)
    if (left > 0) return []
    const { name, cents } = gamePrice(draft, bowlerNo, rateNo)
    return itemOf(draft, { kind: 'games', label: named('Games', name), unitCents: cents, bowlerNo })
  })
}

/** One item for each price, so that each is rounded once. */
function timeItems(draft: Draft): Item[] {
  const { row, usage, rates } = draft
  const offer = packageOf(row)
  const minutesAt = new Map<string, number>()
  for (const [index, [, parts]] of usage.time.entries()) {
    let included = offer?.per === 'lane' && index >= packageCount(draft) ? 0 : (offer?.minutes ?? 0)
    for (const [rateNo, minutes] of parts) {
      const special = rates.specials[rateNo]
      const price = JSON.stringify([named('Lane time', special?.name), (special ?? rates).hourCents ?? 0])
      if (minutes > included) minutesAt.set(price, (minutesAt.get(price) ?? 0) + minutes - included)
      included = Math.max(0, included - minutes)
    }
  }
  return [...minutesAt].map(([price, quantity]) => {
    const [label, unitCents] = JSON.parse(price) as [string, number]
    return itemOf(draft, { kind: 'time', label, unitCents, quantity })
  })
}

/** What a package includes is listed at no price, so that the kitchen and the month's counts see it. */
function packageItems(draft: Draft, offer: Package): Item[] {
  const units = packageCount(draft)
  const { name: label, priceCents: unitCents, per } = offer
  return [
    ...Array.from({ length: units }, (_, index) => {
      const bowlerNo = per === 'person' ? (draft.usage.bowlers[index] ?? null) : null
      return itemOf(draft, { kind: 'package', label, unitCents, bowlerNo })
    }),
    ...offer.items.map(({ label, quantity }) =>
      itemOf(draft, {
        ...{ kind: 'other', label: named(label, 'included'), unitCents: 0, quantity: quantity * units },
        department: draft.rates.extras.find((extra) => extra.label === label)?.department ?? 'Other',
      }),
    ),
  ]
}

/** A bill's items with their discount and tax, each game and each share of a package apart. */
export function priceUp(draft: Draft): OwnedSale[] {
  const { row, rates, charges } = draft
  const offer = packageOf(row)
  const freeShoes = Math.min(row.shoes, (offer?.shoes ?? 0) * packageCount(draft))
  const shoes = (label: string, quantity: number, unitCents: number): Item =>
    itemOf(draft, { kind: 'shoes', label, quantity, unitCents })
  const items = [
    ...(offer ? packageItems(draft, offer) : []),
    shoes('Shoes, included', freeShoes, 0),
    ...(row.basis === 'game' ? gameItems(draft) : timeItems(draft)),
    shoes('Shoes', row.shoes - freeShoes, rates.shoeCents ?? 0),
    ...charges.map(({ label, quantity, unitCents, department, bowlerNo, taxRate }) =>
      itemOf(draft, {
        ...{ kind: 'other', label, quantity, unitCents, department, bowlerNo },
        ...(taxRate !== null && { taxRate }),
      }),
    ),
  ]
  return sell(
    items.filter(({ quantity }) => quantity > 0),
    row,
    rates.isTaxIncluded,
  )
}
