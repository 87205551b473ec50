import { addDays } from '../../../../shared/time'
import type { Board, BoardSource } from '../../../ipc'
import type { Watched } from '../../../store'
import type { Context } from '../context'
import type { Hosted } from '../hosts'
import { host, type Host } from '../inputs'
import { rulesInBrief } from './event-view'
import { bracketDrawn, sideFigures } from './side-figures'
import { shown, type Figures } from './table'
import { finalsDrawn, laneFigures, resultFigures, standingsFigures } from './tournament-figures'

/** A TV is offered what is within a week of today, and so many of a side event's brackets. */
const offeredDays = 7
const offeredBrackets = 12

/** Standings, ladders and brackets for TVs. None shows money. */
export function createBoards(
  { store, hosts, settings, currency }: Context,
  watches: readonly Watched[],
): BoardSource {
  function tabled(figures: Figures): Omit<Board, 'title'> {
    const { columns, rows, cut } = shown(figures, currency())
    return { columns, rows: rows.map(({ cells }) => cells), ...(cut && { cut }) }
  }
  const drawn = (bracket: Board['bracket']): Omit<Board, 'title'> => ({ columns: [], rows: [], bracket })

  function boardsOf({
    tournament,
    outcome,
    sides,
  }: Hosted): [part: string, title: string, read: () => Omit<Board, 'title'>][] {
    const boards: ReturnType<typeof boardsOf> = []
    if (tournament && outcome) {
      const subtitle = rulesInBrief(tournament)
      const results = resultFigures(tournament, { ...outcome, fundCents: 0 })
      boards.push([
        'standings',
        'standings',
        () => ({ subtitle, ...tabled(standingsFigures(tournament, outcome)) }),
      ])
      boards.push(['lanes', 'lanes', () => ({ subtitle, ...tabled(laneFigures(tournament)) })])
      if (outcome.finals.length > 0)
        boards.push(['finals', 'finals', () => ({ subtitle, ...drawn(finalsDrawn(tournament, outcome)) })])
      if (results) boards.push(['results', 'results', () => ({ subtitle, ...tabled(results) })])
    }
    for (const side of sides) {
      const title = side.title.toLowerCase()
      boards.push([`side-${side.event.id}`, title, () => tabled(sideFigures(side, false))])
      for (const [at, rounds] of side.brackets.slice(0, offeredBrackets).entries()) {
        boards.push([
          `side-${side.event.id}-${at + 1}`,
          `${title.slice(0, -1)} ${at + 1}`,
          () => drawn(bracketDrawn(rounds)),
        ])
      }
    }
    return boards
  }

  return {
    watches,

    list() {
      const near = store.all<{ host: Host }>(
        `SELECT 'tournament:' || id AS host FROM tournaments WHERE NOT cancelled AND day BETWEEN @from AND @to
         UNION SELECT host FROM sideEvents WHERE host LIKE 'night:%' AND day BETWEEN @from AND @to`,
        { from: addDays(settings.today(), -offeredDays), to: addDays(settings.today(), offeredDays) },
      )
      return near
        .flatMap((row) => hosts.find(row.host) ?? [])
        .flatMap((hosted) =>
          boardsOf(hosted).map(([part, title]) => ({
            key: `${hosted.host}/${part}`,
            title: `${hosted.name}: ${title}`,
          })),
        )
    },

    read(key) {
      const [given, wanted] = key.split('/')
      const parsed = host.safeParse(given)
      const hosted = parsed.success ? hosts.find(parsed.data) : null
      const [, title, read] = (hosted && boardsOf(hosted).find(([part]) => part === wanted)) ?? []
      return hosted && read ? { title: `${hosted.name}: ${title}`, ...read() } : null
    },
  }
}
