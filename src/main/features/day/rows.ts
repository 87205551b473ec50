import type { Store, Table } from '../../store'

export interface DayRange {
  readonly from: string
  readonly to: string
}

export interface DayClose {
  readonly atMs: number
  readonly floatCents: number
  readonly countedCents: number | null
  /** What the drawer should have held when it was counted. */
  readonly expectedCents: number
  readonly cashCents: number
  readonly takingsCents: number
}

interface SealRow {
  readonly id: number
  readonly businessDay: string
  readonly visits: number
  readonly games: number
  readonly byHour: string
  readonly unpaidCents: number
}

export const dayClosesTable: Table<DayClose & { id: number; businessDay: string }> = { name: 'dayCloses' }
export const sealedDaysTable: Table<SealRow> = { name: 'sealedDays' }

export const lastClose = (store: Store, day: string): DayClose | null =>
  store.get<DayClose>('SELECT * FROM dayCloses WHERE businessDay = ? ORDER BY id DESC LIMIT 1', day) ?? null

/** That of the last close, which is taken to be in the drawer again. */
export const usualFloatCents = (store: Store): number =>
  store.get<DayClose>('SELECT floatCents FROM dayCloses ORDER BY id DESC LIMIT 1')?.floatCents ?? 0

export const sealOf = (store: Store, day: string): SealRow | undefined =>
  store.get<SealRow>('SELECT * FROM sealedDays WHERE businessDay = ?', day)
