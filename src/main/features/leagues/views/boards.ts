import { pointsText } from '../../../../shared/competition/points'
import { addDays } from '../../../../shared/time'
import type { Board, BoardSource } from '../../../ipc/boards'
import type { Watched } from '../../../store'
import type { WeekView } from './week'

interface Leagues {
  list(): readonly { readonly id: number; readonly name: string; readonly lastDay: string }[]
  weekView(leagueId: number, weekId: 'latest'): WeekView
}

/** How long a season that is over is still offered to a TV. */
const daysOffered = 90

function boardOf({ plan, asOf, parts, standings, champions, openWeeks }: WeekView): Board {
  const part = champions.length > 0 ? undefined : parts.at(-1)
  const { handicapped, tieBreak } = plan.rules
  const withHandicap = handicapped && tieBreak === 'handicap'
  return {
    title: plan.name,
    subtitle: [
      part?.title,
      asOf,
      openWeeks.length > 0 && 'not final',
      champions.length > 0 && `Champions: ${champions.join(', ')}`,
    ]
      .filter(Boolean)
      .join(' · '),
    columns: ['Place', 'Team', 'Won', 'Lost', withHandicap ? 'Pins with handicap' : 'Pins'].map((label) => ({
      label,
      isNumber: label !== 'Team',
    })),
    rows: (part?.standings ?? standings).map((row) => [
      row.place,
      row.team.name,
      pointsText(row.won),
      pointsText(row.lost),
      withHandicap ? row.pinsWithHandicap : row.pins,
    ]),
  }
}

/** Each league's standings, for a TV. They move as each game is decided. */
export const standingsBoards = (
  { list, weekView }: Leagues,
  today: () => string,
  watches: readonly Watched[],
): BoardSource => ({
  watches,
  list: () =>
    list()
      .filter(({ lastDay }) => addDays(lastDay, daysOffered) >= today())
      .map(({ id, name }) => ({ key: `league-${id}`, title: `${name}: standings` })),
  read(key) {
    const league = list().find(({ id }) => key === `league-${id}`)
    return league ? boardOf(weekView(league.id, 'latest')) : null
  },
})
