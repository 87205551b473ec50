import type { LeaguesContext } from './context'
import type { StoredLeague } from './reading'
import { effectBetween, type Effect } from './season'

/** What a change would do, for someone to confirm. */
export interface Review extends Effect {
  readonly warnings: readonly string[]
}

/** What a change says about itself. */
export interface Change {
  readonly needsManager: boolean
  /** Scores that stood are changed, so that even next week's handicaps are worth a look. */
  readonly isCorrection?: boolean
  /** The week whose own figures the change is meant to move. */
  readonly weekNumber?: number
  readonly warnings?: readonly string[]
}

class Unconfirmed extends Error {
  constructor(readonly review: Review) {
    super('The change was rolled back, to be confirmed')
  }
}

/**
 * Makes a change to a league, and answers null. If it would move figures that people have seen, and
 * is not `confirmed`, it is rolled back and the answer is what it would do.
 */
export function reviewed(
  context: LeaguesContext,
  before: StoredLeague,
  confirmed: boolean,
  work: () => Change,
): Review | null {
  const { store, read, requireRole, announce } = context
  try {
    store.transaction(() => {
      const change = work()
      const review = confirmed ? null : reviewOf(change, effectBetween(before, read.league(before.id)))
      if (review) throw new Unconfirmed(review)
      if (change.needsManager) requireRole('manager')
    })
  } catch (error) {
    if (error instanceof Unconfirmed) return error.review
    throw error
  }
  announce('leagues')
  return null
}

function reviewOf({ isCorrection, weekNumber, warnings = [] }: Change, effect: Effect): Review | null {
  const isUnexpected = [...effect.points, ...effect.handicaps].some(
    (move) => isCorrection || (move.weekNumber !== null && move.weekNumber !== weekNumber),
  )
  return isUnexpected || warnings.length + effect.reopened.length > 0 ? { ...effect, warnings } : null
}
