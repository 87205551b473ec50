import type { ConsolesContext } from '../context'
import { lanesOf, type DeviceRow } from '../rows'

/** What a device may see and score at this moment. */
export interface Scope {
  readonly device: DeviceRow
  /** None for a phone whose party has left, and for a TV that shows a board. */
  readonly lanes: readonly number[]
  /** None for a TV. */
  readonly squadIds: readonly number[]
}

export function createScopes({ store, rows, tokens, settings }: ConsolesContext) {
  /** A squad's lane: none once it has left, and null once that day is over too. */
  function lanesOfSquad(squadId: number): number[] | null {
    const stay = store.get<{ lane: number; toMs: number | null }>(
      'SELECT lane, toMs FROM stays WHERE squadId = ? ORDER BY id DESC LIMIT 1',
      squadId,
    )
    if (!stay) return null
    if (stay.toMs === null) return [stay.lane]
    return settings.businessDay(stay.toMs) >= settings.today() ? [] : null
  }

  /** The squad on a lane, and the other of its pair. */
  const squadsAt = (lane: number): number[] =>
    store
      .all<{ id: number }>(
        `SELECT squads.id FROM stays JOIN squads AS own ON own.id = squadId JOIN visits ON visits.id = own.visitId
         JOIN squads ON squads.visitId = own.visitId AND (squads.id = own.id OR crossLanes)
         WHERE lane = ? AND toMs IS NULL`,
        lane,
      )
      .map(({ id }) => id)

  /** Null once its token has ended, for whatever reason. */
  function scopeOf(device: DeviceRow | undefined): Scope | null {
    if (!device || device.isRemoved || device.keyId !== tokens.keyId()) return null
    const { squadId, edition, kind } = device
    if (squadId !== null) {
      const lanes = edition === rows.editionOf(squadId) && lanesOfSquad(squadId)
      return lanes ? { device, lanes, squadIds: [squadId] } : null
    }
    const lanes = lanesOf(device).filter((lane) => lane <= settings.get().laneCount)
    return { device, lanes, squadIds: kind === 'tv' ? [] : [...new Set(lanes.flatMap(squadsAt))] }
  }

  return { scopeOf, lanesOfSquad }
}
