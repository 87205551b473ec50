import type { Currency } from '../../../shared/money'
import type { Table } from '../../store'

export const methods = ['cash', 'card', 'other'] as const
export type Method = (typeof methods)[number]

export type Source = 'bill' | 'deposit' | 'counter' | 'drawer' | 'league' | 'event'

/** The columns are described in migrations/002/ledger.sql. */
export interface EntryRow extends Currency {
  readonly id: number
  readonly kind: 'charge' | 'payment' | 'refund' | 'void' | 'payout' | 'transfer' | 'drawer'
  readonly source: Source
  readonly businessDay: string
  readonly atMs: number
  readonly accountId: number | null
  readonly managerId: number | null
  readonly discountById: number | null
  readonly method: Method | null
  readonly amountCents: number
  readonly giftCents: number
  readonly tenderedCents: number | null
  readonly owedCents: number
  readonly drawerCents: number
  readonly visitId: number | null
  readonly bookingId: number | null
  readonly bowlerNo: number | null
  readonly note: string
  readonly reversesId: number | null
}

/** Something to be sold, before any discount or tax. */
export interface Priced {
  readonly kind: 'games' | 'time' | 'shoes' | 'package' | 'other'
  readonly label: string
  readonly department: string
  /** Minutes for `time`, whose `unitCents` is the price of an hour. */
  readonly quantity: number
  readonly unitCents: number
  readonly amountCents: number
  /** In thousandths of a percent. */
  readonly taxRate: number
}

export interface Sale extends Priced {
  readonly discountCents: number
  readonly taxCents: number
  /** After the discount, and without tax. */
  readonly netCents: number
}

/** Money that is not the house's. It is known by its kind and key, and exists once something is put in it. */
export interface Fund {
  readonly kind: 'deposit' | 'gift' | 'league' | 'event'
  readonly key: string
  /** For receipts and reports. Never a person's name, since the ledger cannot be erased. */
  readonly name: string
}

export interface Held {
  readonly fund: Fund
  readonly cents: number
}

export interface HeldRow {
  readonly id: number
  readonly entryId: number
  readonly fundKind: Fund['kind']
  readonly fundKey: string
  readonly fundName: string
  readonly amountCents: number
}

export const entriesTable: Table<EntryRow> = { name: 'ledgerEntries' }
export const salesTable: Table<Sale & { id: number; entryId: number; soldOn: string }> = {
  name: 'ledgerSales',
}
export const heldTable: Table<HeldRow> = { name: 'ledgerHeld' }
