import type { VisitView } from '../../../main/features/lanes'
import { numbered } from '../../../shared/wording'
import { attempt } from '../../client.svelte'
import { consoles } from '../../parts/consoles/consoles.svelte'
import { codesOf, slipVersions, type LaneCodes } from '../consoles/slip'
import { preview, type Version } from '../preview/previewing.svelte'
import { isBowled, type ScoreSheet } from './score-sheet'

/** Every way to print a visit. Until it has a score, the blank sheets come first, or its consoles' slip. */
export function scoreVersions(visit: VisitView, codes: LaneCodes = []): Version[] {
  const version = (label: string, options: Omit<ScoreSheet, 'visit'> = {}): Version => ({
    label,
    kind: 'Score',
    title: [`Sheet ${visit.id}`, visit.party].filter(Boolean).join(' '),
    data: { visit, ...options } satisfies ScoreSheet,
  })
  const isParty = visit.squads.length > 1
  const scored = [
    version(isParty ? 'All lanes, with leaderboard' : 'The whole visit'),
    ...visit.squads.flatMap(({ id: squadId, lanes, games }) => [
      ...(isParty ? [version(numbered('Lane', lanes), { squadId })] : []),
      ...games
        .filter(isBowled)
        .map(({ id: gameId, number }) =>
          version(`${isParty ? `${numbered('Lane', lanes)}, game` : 'Game'} ${number}`, { squadId, gameId }),
        ),
    ]),
  ]
  const blanks = [
    version('Blank, with names', { blank: 'named', codes }),
    version('Blank, without names', { blank: 'unnamed', codes }),
  ]
  const slips = slipVersions(visit.id, codes)
  if (visit.squads.some(({ games }) => games.some(isBowled))) return [...scored, ...blanks, ...slips]
  const scoresItself = visit.scoring === 'live' && codes.some(({ lane }) => consoles.on(lane))
  return scoresItself ? [...slips, ...blanks] : [...blanks, ...slips]
}

/** Opens the preview on a visit's score sheet. With no visit, it closes again. */
export function printVisit(visitId: number | Promise<number | undefined>): void {
  preview.open(
    Promise.resolve(visitId).then(async (id) => {
      const answer = id === undefined ? null : await attempt('lanes.visit', { visitId: id })
      return answer?.ok
        ? scoreVersions(answer.value, consoles.isOn ? await codesOf(answer.value.id) : [])
        : []
    }),
  )
}
