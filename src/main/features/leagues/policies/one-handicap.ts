import { refuse, type Policy } from '../../../ipc'
import { updatesOf, type Watched } from '../../../store'
import { laneKinds, linesTable, type LineRow } from '../../lanes'
import type { LeaguesContext } from '../context'
import { sideOf, type StoredWeek } from '../records'
import { scoreSeason, type MatchResult } from '../season'
import { leaguesIn } from './leagues-in'

/** The lines of a match that show another handicap than the league's. */
export function staleHandicaps(
  week: StoredWeek,
  { sides }: MatchResult,
): { lineId: number; handicap: number }[] {
  return sides.flatMap(({ team, rows, columns }) => {
    const { entries, bakerLines } = sideOf(week, team.id)
    const own = entries.flatMap(({ memberId, lines }) => {
      const handicap = rows.find((row) => row.memberId === memberId)?.handicap ?? 0
      return lines.map((line) => ({ line, handicap }))
    })
    const shared = bakerLines.map((line, game) => ({ line, handicap: columns[game]?.handicap ?? 0 }))
    return [...own, ...shared].flatMap(({ line, handicap }) =>
      line && line.handicap !== handicap ? { lineId: line.id, handicap } : [],
    )
  })
}

/** Every change to a line but a ball in mid-game, which moves no average. */
const weighty: Watched<LineRow> = {
  ...linesTable,
  only: ({ row, before, after }) =>
    !before || !after || row.state === 'complete' || after.state === 'complete' || !('balls' in after),
}

/** A league game's handicap is the league's, on the lane, in History and on the recap alike. */
export function oneHandicap({ store, read, lanes, unjournalled }: LeaguesContext): Policy {
  const inStep = new WeakSet<MatchResult>()

  function follow(leagueId: number): void {
    const league = read.league(leagueId)
    for (const [index, { matches }] of scoreSeason(league).entries()) {
      const week = league.weeks[index]
      for (const match of matches) {
        if (!week || inStep.has(match)) continue
        const stale = staleHandicaps(week, match)
        if (stale.length === 0) inStep.add(match)
        for (const { lineId, handicap } of stale) lanes.lines.arrange(unjournalled, lineId, { handicap })
      }
    }
  }

  return {
    check({ steps }) {
      for (const { kind, direction, rows } of steps) {
        if (direction !== 'do' || (kind !== laneKinds.editBowler && kind !== laneKinds.correctBowler))
          continue
        const sql = `SELECT 1 FROM lines JOIN games ON games.id = gameId JOIN leagueEntries USING (squadId)
          JOIN leagueMembers AS members ON members.id = memberId
          WHERE lines.id = ? AND (members.regularId = lines.regularId OR bakerId IS NOT NULL)`
        const retyped = rows.filter(
          (row) => row.table === linesTable.name && updatesOf(linesTable, 'handicap').only?.(row),
        )
        if (retyped.some(({ id }) => store.get(sql, id)))
          refuse(
            'league',
            'The league works out this handicap. To set another, use By hand on the match’s card.',
          )
      }
    },

    follow({ steps }, changed) {
      const visitIds = changed.rowsOf(weighty).map(({ visitId }) => visitId)
      for (const leagueId of leaguesIn(store, steps, visitIds)) follow(leagueId)
    },
  }
}
