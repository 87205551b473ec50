import { refuse, systemCaller, type Policy, type Turns } from '../../../ipc'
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

/** Each has its visit's screens told, which is most of what it costs. */
const linesAtOnce = 60
/** After a start, every match has to be looked at once. */
const matchesAtOnce = 200

/**
 * A league game's handicap is the league's, on the lane, in History and on the recap alike. A write that moves more
 * lines than it has time for takes the latest, and the rest follow in turns, after a restart if need be.
 */
export function oneHandicap(context: LeaguesContext): Policy & { catchUp(): void } {
  const { store, read, lanes, unjournalled, afterCommit } = context
  const inStep = new WeakSet<MatchResult>()
  const catcher = { ...systemCaller }
  let isCatchingUp = false

  /** Answers with whether every line is in step now. */
  function rewrite(leagueId: number): boolean {
    const league = read.league(leagueId)
    if (league.weeks.every(({ sides }) => sides.size === 0)) return true
    let [count, lookedAt] = [0, 0]
    for (const [index, { matches }] of [...scoreSeason(league).entries()].reverse()) {
      const week = league.weeks[index]
      for (const match of matches) {
        if (!week || inStep.has(match)) continue
        if (++lookedAt > matchesAtOnce) return false
        const stale = staleHandicaps(week, match)
        if (stale.length === 0) inStep.add(match)
        else if (count >= linesAtOnce) return false
        count += stale.length
        for (const { lineId, handicap } of stale) lanes.lines.arrange(unjournalled, lineId, { handicap })
      }
    }
    return true
  }

  function follow(leagueId: number): void {
    const isDone = rewrite(leagueId)
    const isBehind = store.get('SELECT 1 FROM leaguesBehind WHERE leagueId = ?', leagueId)
    if (isDone && isBehind) store.run('DELETE FROM leaguesBehind WHERE leagueId = ?', leagueId)
    if (!isDone && !isBehind) store.run('INSERT INTO leaguesBehind (leagueId) VALUES (?)', leagueId)
    if (!isDone) afterCommit(catchUp)
  }

  function* catchingUp(): Turns {
    const next = () => store.get<{ leagueId: number }>('SELECT leagueId FROM leaguesBehind')?.leagueId
    try {
      for (yield; next() !== undefined; yield) {
        const leagueId = next() ?? 0
        yield* read.warming(leagueId)
        if (read.exists(leagueId)) context.write(catcher, () => follow(leagueId))
      }
    } finally {
      isCatchingUp = false
    }
  }

  function catchUp(): void {
    if (isCatchingUp) return
    isCatchingUp = true
    context.inBackground('bringing handicaps into step', catchingUp())
  }

  return {
    catchUp,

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

    follow({ steps, caller }, changed) {
      // Catching up has just had its share of lines.
      if (caller === catcher) return
      const visitIds = changed.rowsOf(weighty).map(({ visitId }) => visitId)
      for (const leagueId of leaguesIn(store, steps, visitIds)) follow(leagueId)
    },
  }
}
