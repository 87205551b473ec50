import type { Tile } from '../../../main/features/floor'
import type { PlaySummary } from '../../../main/features/lanes'
import { briefTime } from '../../ui/locale'

export interface TileText {
  readonly tone: 'free' | 'busy' | 'league' | 'finished' | 'out'
  readonly title: string
  readonly status: string
  readonly detail: string
  /** The status in a few characters, for a house with too many lanes for whole tiles. */
  readonly brief: string
  readonly progress: number | null
}

export const partyTitle = ({ party, firstName }: PlaySummary): string =>
  party ?? (/^Bowler \d+$/.test(firstName) ? 'Walk-in' : firstName)

export const gameTitle = ({ gameNumber, plannedGames }: PlaySummary): string =>
  `Game ${gameNumber}${plannedGames ? ` of ${plannedGames}` : ''}`

export function tileText({ play, isLeague, outage, lastVisit }: Tile): TileText {
  if (outage !== null) {
    const title = play ? partyTitle(play) : ''
    return { tone: 'out', title, status: 'Out of service', detail: outage, brief: 'out', progress: null }
  }
  if (!play) {
    const detail = lastVisit ? `last: ${lastVisit.party ?? `sheet ${lastVisit.id}`}` : ''
    return { tone: 'free', title: '', status: 'Free', detail, brief: 'free', progress: null }
  }
  const common = { title: partyTitle(play), progress: play.progress }
  const heads = `${play.headCount} ppl`
  if (play.isFinished)
    return { ...common, tone: 'finished', status: 'Finished', detail: heads, brief: 'done' }
  if (play.isGameOver)
    return { ...common, tone: 'busy', status: `${gameTitle(play)} over`, detail: heads, brief: 'over' }
  const isOnPaper = play.scoring === 'paper' && !play.frameNumber
  return {
    ...common,
    tone: isLeague ? 'league' : 'busy',
    status: isOnPaper ? `On paper · no. ${play.visitId}` : `${gameTitle(play)} · fr ${play.frameNumber ?? 1}`,
    detail: `${heads} · ${play.plannedGames ? 'ends' : 'game to'} ~${briefTime(play.endsAtMs)}`,
    brief: isOnPaper ? 'paper' : `fr ${play.frameNumber ?? 1}`,
  }
}

/** "10 busy · 4 free · 1 out". */
export function houseSummary(tiles: readonly Tile[]): string {
  const out = tiles.filter(({ outage }) => outage !== null).length
  const free = tiles.filter(({ play, outage }) => !play && outage === null).length
  return [`${tiles.length - free - out} busy`, `${free} free`, out > 0 && `${out} out`]
    .filter(Boolean)
    .join(' · ')
}
