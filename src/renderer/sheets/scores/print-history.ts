import type { HistoryFilter, Sheet, Sort } from '../../../main/features/history'
import { centre } from '../../centre.svelte'
import { attempt } from '../../client.svelte'
import { filterText, joined, sortLabels, totalsText } from '../../parts/history/history-text'
import { preview, type Versions } from '../preview/previewing.svelte'
import type { GameListSheet } from './GameListSheet.svelte'
import { scoreVersions } from './print-visit'

/** A visit, or an imported game. */
export type Opened = { readonly visitId: number } | { readonly lineId: number }

function versionsOf({ visit, apart: [game] }: Sheet): Versions {
  if (visit) return scoreVersions(visit)
  return game ? [{ kind: 'Game', title: `${game.line.name} ${game.businessDay}`, data: game }] : []
}

export function printOpened(opened: Promise<Opened | undefined>): void {
  preview.open(
    opened.then(async (of) => {
      const answer = of && (await attempt('history.sheet', of))
      return answer?.ok ? versionsOf(answer.value) : []
    }),
  )
}

export function printList(filter: HistoryFilter, sort: Sort, regularName: string): void {
  preview.open(
    attempt('history.list', { filter, sort }).then((answer) => {
      if (!answer.ok) return []
      const formats = centre.formats.map(({ id, name }) => ({ id, name }))
      const data: GameListSheet = {
        list: answer.value,
        formats,
        heading: joined([filterText(filter, formats, regularName), sortLabels[sort].toLowerCase()]),
        figures: totalsText(answer.value.totals, formats),
      }
      return [{ kind: 'GameList', title: 'List of games', data }]
    }),
  )
}

export function printCertificate(lineId: number): void {
  preview.open(
    attempt('regulars.certificate', { lineId }).then((answer) =>
      answer.ok
        ? [{ kind: 'Certificate', title: `Certificate ${answer.value.line.name}`, data: answer.value }]
        : [],
    ),
  )
}
