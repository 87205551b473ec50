import { sum } from '../../../../shared/lists'
import { standInName } from '../../../../shared/names'
import { refuse } from '../../../ipc'
import type { Changes, Store, Table } from '../../../store'
import { nameId } from '../records/names'

interface OrderRow {
  id: number
  size: number
}

interface BowlerRow {
  id: number
  orderId: number
  nameId: number | null
  regularId: number | null
  handicap: number
}

const bakerOrdersTable: Table<OrderRow> = { name: 'bakerOrders' }
const bakerBowlersTable: Table<BowlerRow> = { name: 'bakerBowlers' }

/** One of those who share a line. */
export interface BakerBowler {
  readonly name: string
  readonly regularId?: number | null | undefined
  readonly handicap?: number | undefined
}

const withNames = `FROM bakerBowlers LEFT JOIN regulars ON regulars.id = bakerBowlers.regularId
  JOIN names AS baker ON baker.id = coalesce(bakerBowlers.nameId, regulars.nameId)`

/** For a query on `lines`: the names of those who share the line, in order, or null. */
export const bakerNamesSql = `CASE WHEN lines.bakerId IS NOT NULL THEN
  (SELECT json_group_array(baker.text ORDER BY bakerBowlers.id) ${withNames} WHERE orderId = lines.bakerId) END`

export const readOrder = (store: Store, orderId: number): BakerBowler[] =>
  store.all<BakerBowler>(
    `SELECT baker.text AS name, regularId, handicap ${withNames} WHERE orderId = ? ORDER BY bakerBowlers.id`,
    orderId,
  )

export function addOrder(store: Store, action: Changes, bowlers: readonly BakerBowler[]): number {
  const orderId = action.insert(bakerOrdersTable, { size: bowlers.length })
  for (const [index, { name, regularId = null, handicap = 0 }] of bowlers.entries()) {
    if (regularId && !store.get('SELECT 1 FROM regulars WHERE id = ? AND mergedIntoId IS NULL', regularId)) {
      refuse('not-found', `${name} is not a regular any more.`)
    }
    const guestNameId = regularId ? null : nameId(store, name || standInName(index + 1))
    action.insert(bakerBowlersTable, { orderId, nameId: guestNameId, regularId, handicap })
  }
  return orderId
}

/** Whose frame it is, counting from 0. The tenth's fill balls are that bowler's too. */
export const bowlerOfFrame = (order: readonly BakerBowler[], frame: number): string =>
  order[frame % order.length]?.name ?? ''

/** The name to call for a frame of any line. */
export const nameAt = (
  line: { readonly name: string; readonly baker: readonly BakerBowler[] | null },
  frame: number,
): string => (line.baker ? bowlerOfFrame(line.baker, frame) : line.name)

/** A team bowls one game between them, so it gets the mean of their handicaps, with the fraction dropped. */
export const bakerHandicap = (handicaps: readonly number[]): number =>
  Math.trunc(sum(handicaps) / Math.max(1, handicaps.length)) || 0

export const refuseAsOwn = (): never =>
  refuse('baker', 'A Baker game is the team’s, and cannot be one bowler’s.')
