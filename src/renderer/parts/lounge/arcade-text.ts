import type { ArcadeView, Shot, Speed } from '../../../main/features/lounge'
import { counted } from '../../../shared/wording'
import { strikeCheer } from '../scorecard/cheer'

export const speedNames: Readonly<Record<Speed, string>> = { slow: 'Slow', medium: 'Medium', fast: 'Fast' }

export function callOut({ outcome, streak, pinsDown }: Shot): string {
  if (outcome === 'strike') return strikeCheer(streak)
  if (outcome === 'count') return pinsDown === 0 ? 'Missed!' : counted(pinsDown, 'pin')
  return { spare: 'Spare!', split: 'Split!', gutter: 'Gutter!' }[outcome]
}

export function verdict({ players }: ArcadeView): string {
  const best = Math.max(...players.map(({ total }) => total))
  const winners = players.filter(({ total }) => total === best).map(({ name }) => name)
  if (players.length === 1) return `${winners.join()} scored ${best}!`
  return winners.length === 1
    ? `${winners.join()} wins with ${best}!`
    : `${winners.join(' and ')} tie on ${best}!`
}
