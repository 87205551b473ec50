import type { BracketRound } from '../../../main/ipc'
import { inRuns } from '../../ui/fitting/paginate'

/** As many rounds as fit across a page. Only a long stepladder has more, and it is drawn in flights. */
export const inFlights = (rounds: readonly BracketRound[]): BracketRound[][] =>
  inRuns(rounds, rounds[0]?.matches.length === 1 ? 4 : 5)
