import type { Call, Turns } from '../../ipc'
import type { LeaguesContext } from './context'

/** The ways in which an input names its league. */
type Naming = Partial<Record<'leagueId' | 'weekId' | 'matchId' | 'lane', number>>

/** Has each call's league read in turns before it runs, so that none is the first to need a whole season. */
export function prepared<Calls extends Record<string, Call>>(
  { store, read, lanes }: LeaguesContext,
  calls: Calls,
): Calls {
  function weekIdIn({ weekId, matchId, lane }: Naming): number | undefined {
    if (matchId) return store.get<Naming>('SELECT weekId FROM leagueMatches WHERE id = ?', matchId)?.weekId
    const visitId = lane && lanes.read.findOnLane(lane)?.visit.id
    return visitId ? read.sideOfVisit(visitId)?.weekId : weekId
  }

  const withLeagueRead = (call: Call): Call => ({
    ...call,
    *prepare(input): Turns {
      const naming = (input ?? {}) as Naming
      yield* read.warming(naming.leagueId ?? read.leagueIdOf(weekIdIn(naming) ?? 0))
      if (call.prepare) yield* call.prepare(input)
    },
  })

  return Object.fromEntries(
    Object.entries(calls).map(([name, call]) => [name, withLeagueRead(call)]),
  ) as Calls
}
