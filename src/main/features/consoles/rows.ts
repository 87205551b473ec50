import type { Changes, Store, Table } from '../../store'

export interface CodeRow {
  id: number
  squadId: number
  edition: number
  isLocked: number
}

export interface DeviceRow {
  id: number
  kind: 'phone' | 'tablet' | 'tv'
  name: string
  keyId: string
  isRemoved: number
  squadId: number | null
  edition: number | null
  phoneId: string | null
  lanes: string
  board: string | null
}

export const reasons = ['pins', 'ball', 'time', 'other', 'game', 'bowler'] as const
export type Reason = (typeof reasons)[number]

export interface DeskCallRow {
  id: number
  squadId: number
  reason: Reason
  wanted: number | null
  newcomers: string
  atMs: number
  answer: 'coming' | 'granted' | 'declined' | null
}

export interface Newcomer {
  readonly name: string
  readonly bumpers?: boolean
}

export const codesTable: Table<CodeRow> = { name: 'consoleCodes' }
export const devicesTable: Table<DeviceRow> = { name: 'devices' }
export const deskCallsTable: Table<DeskCallRow> = { name: 'deskCalls' }

export const lanesOf = (device: DeviceRow): number[] => JSON.parse(device.lanes) as number[]

export const newcomersOf = (call: DeskCallRow): Newcomer[] => JSON.parse(call.newcomers) as Newcomer[]

export function createRows(store: Store, changes: Changes) {
  const code = (squadId: number): CodeRow | undefined =>
    store.get('SELECT * FROM consoleCodes WHERE squadId = ?', squadId)

  return {
    code,
    editionOf: (squadId: number): number => code(squadId)?.edition ?? 0,

    /** From here on the squad counts as scoring itself. */
    setCode(squadId: number, patch: Partial<Pick<CodeRow, 'edition' | 'isLocked'>> = {}): void {
      const known = code(squadId)
      if (known) changes.update(codesTable, known.id, patch)
      else changes.insert(codesTable, { squadId, ...patch })
    },

    device: (id: number): DeviceRow | undefined => store.get('SELECT * FROM devices WHERE id = ?', id),
    paired: (): DeviceRow[] =>
      store.all('SELECT * FROM devices WHERE squadId IS NULL AND NOT isRemoved ORDER BY id'),
    phonesOf: (squadId: number): DeviceRow[] =>
      store.all('SELECT * FROM devices WHERE squadId = ? ORDER BY id', squadId),

    callsOf: (squadId: number): DeskCallRow[] =>
      store.all('SELECT * FROM deskCalls WHERE squadId = ? ORDER BY id', squadId),

    /** Each squad that is on a lane. */
    onLanes: (): { squadId: number; lane: number }[] =>
      store.all('SELECT squadId, lane FROM stays WHERE toMs IS NULL ORDER BY lane'),
  }
}
