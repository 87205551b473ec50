import { sortedSet } from '../../../shared/lists'
import { instantOn, type InZone } from '../../../shared/time'
import type { Store } from '../../store'
import type { StayRow, Visit } from '../lanes'
import type { Draft } from './pricing/items'
import { readPriceList } from './pricing/rates'
import { keeping, measure, type Measured, type Usage } from './pricing/usage'
import { billRowOf, stateOf, visitNameIds, type ChargeRow } from './rows'

export interface VisitDraft extends Draft {
  readonly visit: Measured
  readonly lanes: readonly number[]
  readonly isOpen: boolean
  /** The visit is over and its bill is in the ledger, so its scores no longer bear on it. */
  readonly isFinal: boolean
}

/** What a visit's bill is priced from, or null if it has none. It needs only the store, so the worker can use it. */
export function readDraft(store: Store, centre: InZone, visitId: number, nowMs: number): VisitDraft | null {
  const row = billRowOf(store, visitId)
  const rates = row && readPriceList(store, row.priceListId)
  const found =
    rates &&
    store.get<Visit>(
      `SELECT visits.*, text AS party FROM visits LEFT JOIN names ON names.id = coalesce(${visitNameIds})
       WHERE visits.id = ?`,
      visitId,
    )
  if (!row || !rates || !found) return null
  const stays = store.all<StayRow>(
    'SELECT stays.* FROM squads JOIN stays ON squadId = squads.id WHERE visitId = ? ORDER BY stays.id',
    visitId,
  )
  const visit = {
    ...found,
    openedAtMs: stays[0]?.fromMs ?? instantOn(centre, found.businessDay, 12 * 60),
    squadIds: [...new Set(stays.map(({ squadId }) => squadId))],
  }
  const state = stateOf(store, visitId)
  const isOpen = stays.some(({ toMs }) => toMs === null)
  const isFinal = !isOpen && state?.isFinal === 1
  const kept = state && (JSON.parse(state.usage) as Usage)
  const measured = (): Usage => measure(store, centre, rates, visit, nowMs)
  return {
    ...{ row, rates, visit, isOpen, isFinal },
    lanes: sortedSet(stays.map(({ lane }) => lane)),
    usage: !kept ? measured() : isFinal ? kept : keeping(kept, measured()),
    charges: store.all<ChargeRow>('SELECT * FROM charges WHERE billId = ? ORDER BY id', row.id),
  }
}
