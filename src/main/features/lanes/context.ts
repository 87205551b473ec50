import type { Services } from '../../ipc'
import type { Line } from '../../scoring'
import type { Action, ActionKind, Detail } from '../../store'
import type { Settings } from '../settings'
import { createReading, type Squad, type StoredLine } from './records/reading'
import { linesTable, scoreColumns } from './records/rows'

export const squadSubject = (squadId: number): string => `squad:${squadId}`
export const laneSubject = (lane: number): string => `lane:${lane}`

/** The squad or the lane that one of those stands for. */
export function readSubject(subject: string): { squadId?: number; lane?: number } {
  const [kind, id] = subject.split(':')
  return kind === 'squad' ? { squadId: Number(id) } : kind === 'lane' ? { lane: Number(id) } : {}
}

/** An action on the lanes. What it names finds the action on its undo stack. */
export interface LaneAction extends Action {
  onSquad(squad: Pick<Squad, 'id' | 'visit'>): void
  /** For taking or freeing a lane, which a later party on that lane makes final. */
  onLane(lane: number): void
  about(detail: Detail): void
  setFrames(bowler: StoredLine, frames: Line): void
}

/** What the parts of this feature share. */
export function createContext(services: Services, settings: Settings) {
  const { store, journal } = services

  /** One user action: one journal entry, one step of undo. */
  const act = <Result>(kind: ActionKind, work: (action: LaneAction) => Result): Result =>
    journal.record(kind, (action) =>
      work({
        ...action,
        onSquad({ id, visit }) {
          action.touch(squadSubject(id))
          action.describe({ visitId: visit.id })
        },
        onLane: (lane) => action.touch(laneSubject(lane)),
        about: (detail) => action.describe({ detail }),
        setFrames: ({ id, rules, pencilledTotal }, frames) =>
          action.update(linesTable, id, scoreColumns(rules, frames, pencilledTotal)),
      }),
    )

  /** A clock that was set back leaves instants in the future, and those count as today. */
  const isToday = (atMs: number): boolean => settings.businessDay(atMs) >= settings.today()

  return { ...services, settings, read: createReading(store), act, isToday }
}

export type LanesContext = ReturnType<typeof createContext>
