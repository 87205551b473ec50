import { refuse } from '../../ipc'
import { perfectScore } from '../../scoring'
import type { Store } from '../../store'
import { lineView, type StoredLine, type LineView } from '../lanes'

export interface Certificate {
  /** A personal best beats every earlier game of that regular in that format. A guest has none on record. */
  readonly occasion: 'perfect' | 'personal-best' | 'game'
  readonly line: LineView
  readonly day: string
  readonly lane: number | null
  readonly visitId: number | null
  readonly previousBest: number | null
}

export function certificateFor(store: Store, bowler: StoredLine): Certificate {
  const { id, regularId, format, businessDay, visitId, lane, total } = bowler
  if (bowler.state !== 'complete' || bowler.hidden)
    refuse('unfinished', 'A certificate needs a finished game.')
  const previousBest =
    store.get<{ best: number | null }>(
      `SELECT max(+total) AS best FROM visibleLines WHERE regularId = ? AND +format = ? AND +state = 'complete'
       AND (businessDay, coalesce(visitId, 0), id) < (?, ?, ?)`,
      regularId,
      format,
      businessDay,
      visitId ?? 0,
      id,
    )?.best ?? null
  const isBest = regularId !== null && total > (previousBest ?? -1)
  const occasion = total === perfectScore(bowler.rules) ? 'perfect' : isBest ? 'personal-best' : 'game'
  return { occasion, line: lineView(bowler), day: businessDay, lane, visitId, previousBest }
}
