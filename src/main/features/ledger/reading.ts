import type { Store } from '../../store'
import type { EntryRow, Fund, Held, HeldRow, Sale } from './rows'
import { merged } from './sales'

export const balanceOf = (store: Store, { kind, key }: Pick<Fund, 'kind' | 'key'>): number =>
  store.get<{ cents: number | null }>(
    'SELECT sum(amountCents) AS cents FROM ledgerHeld WHERE fundKind = ? AND fundKey = ?',
    kind,
    key,
  )?.cents ?? 0

export const findEntry = (store: Store, entryId: number): EntryRow | undefined =>
  store.get<EntryRow>('SELECT * FROM ledgerEntries WHERE id = ?', entryId)

export const salesIn = (store: Store, entryId: number): Sale[] =>
  store.all<Sale>('SELECT * FROM ledgerSales WHERE entryId = ? ORDER BY id', entryId)

export const heldIn = (store: Store, entryId: number): Held[] =>
  store
    .all<HeldRow>('SELECT * FROM ledgerHeld WHERE entryId = ? ORDER BY id', entryId)
    .map(({ fundKind, fundKey, fundName, amountCents }) => ({
      fund: { kind: fundKind, key: fundKey, name: fundName },
      cents: amountCents,
    }))

const reversalsOf = (store: Store, entryId: number): EntryRow[] =>
  store.all<EntryRow>('SELECT * FROM ledgerEntries WHERE reversesId = ? ORDER BY id', entryId)

/** The voids and refunds of an entry, but for those that were themselves made void. */
export const standingReversals = (store: Store, entryId: number): EntryRow[] =>
  reversalsOf(store, entryId).filter(({ id }) => reversalsOf(store, id).length === 0)

/** A visit's bill as the ledger has it: now, or as of an entry. */
export const salesOfVisit = (store: Store, visitId: number, lastId = Number.MAX_SAFE_INTEGER): Sale[] =>
  merged(
    store.all<Sale>(
      `SELECT ledgerSales.* FROM ledgerEntries JOIN ledgerSales ON entryId = ledgerEntries.id
       WHERE visitId = ? AND entryId <= ? ORDER BY ledgerSales.id`,
      visitId,
      lastId,
    ),
  )

export const owedBy = (store: Store, visitId: number): number =>
  store.get<{ cents: number | null }>(
    'SELECT sum(owedCents) AS cents FROM ledgerEntries WHERE visitId = ?',
    visitId,
  )?.cents ?? 0
