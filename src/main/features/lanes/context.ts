import { refuse, type Services } from '../../ipc'
import type { Line } from '../../scoring'
import type { Action, Detail } from '../../store'
import type { Settings } from '../settings'
import { createReading, type StoredLine, type Squad } from './reading'
import { linesTable, scoreColumns } from './rows'

export const squadSubject = (squadId: number): string => `squad:${squadId}`
export const laneSubject = (lane: number): string => `lane:${lane}`

/** An action on the lanes. What it names is redrawn, and finds the action on its undo stack. */
export interface LaneAction extends Action {
  onSquad(squad: Pick<Squad, 'id' | 'visit'>): void
  /** For taking or freeing a lane, which a later party on that lane makes final. */
  onLane(lane: number): void
  about(detail: Detail): void
  setFrames(bowler: StoredLine, frames: Line): void
}

/** Makes a change to a visit, and says in words what else that moved, or gives null. */
export type Reviewer = (visitId: number, change: () => void) => string | null

/** What the parts of this feature share. */
export function createContext(services: Services, settings: Settings) {
  const { store, journal, announce } = services
  const read = createReading(store)

  /** Announces every lane that shows one of these subjects, and their visits. */
  function redraw(subjects: Iterable<string>): void {
    for (const subject of subjects) {
      const [kind, id] = subject.split(':')
      if (kind === 'lane') announce('lanes', Number(id))
      if (kind !== 'squad') continue
      const stays = store.all<{ visitId: number; lane: number | null }>(
        `SELECT own.visitId, lane FROM squads AS own JOIN visits ON visits.id = own.visitId
         JOIN squads ON squads.visitId = own.visitId AND (squads.id = own.id OR crossLanes)
         LEFT JOIN stays ON squadId = squads.id AND toMs IS NULL WHERE own.id = ?`,
        Number(id),
      )
      announce('lanes', ...stays.flatMap(({ lane }) => lane ?? []))
      announce('visits', ...stays.map(({ visitId }) => visitId))
    }
  }

  /** One user action: one journal entry, one step of undo. */
  function act<Result>(kind: string, work: (action: LaneAction) => Result): Result {
    const subjects = new Set<string>()
    const result = journal.record(kind, (action) => {
      const outcome = work({
        ...action,
        onSquad({ id, visit }) {
          subjects.add(squadSubject(id))
          action.describe({ visitId: visit.id })
        },
        onLane: (lane) => subjects.add(laneSubject(lane)),
        about: (detail) => action.describe({ detail }),
        setFrames: ({ id, rules, pencilledTotal }, frames) =>
          action.update(linesTable, id, scoreColumns(rules, frames, pencilledTotal)),
      })
      action.touch(...subjects)
      return outcome
    })
    redraw(subjects)
    return result
  }

  /** Changing a game of an earlier day takes a manager. */
  function requireRightToCorrect({ businessDay }: StoredLine): void {
    if (businessDay < settings.businessDay(services.clock.now())) services.requireRole('manager')
  }

  let review: Reviewer = (_, change) => {
    change()
    return null
  }

  /** Makes a change to a past game. If that would move anything else, it is told first, and waits to be confirmed. */
  function reviewed(visitId: number, confirmed: boolean, change: () => void): void {
    if (confirmed) return change()
    const moved = review(visitId, change)
    if (moved) refuse('needs-review', moved)
  }

  /** A clock that was set back leaves instants in the future, and those count as today. */
  const isToday = (atMs: number): boolean =>
    settings.businessDay(atMs) >= settings.businessDay(services.clock.now())

  return {
    ...services,
    settings,
    read,
    act,
    redraw,
    requireRightToCorrect,
    isToday,
    reviewed,
    reviewWith: (reviewer: Reviewer): void => void (review = reviewer),
  }
}

export type LanesContext = ReturnType<typeof createContext>
