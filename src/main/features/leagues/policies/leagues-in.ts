import type { Step, Store } from '../../../store'

/** The leagues that some steps were about, or that bowled in these visits. */
export function leaguesIn(
  store: Store,
  steps: readonly Step[],
  visitIds: readonly (number | null)[],
): Set<number> {
  const sql = `SELECT leagueId FROM leagueEntries JOIN leagueWeeks ON leagueWeeks.id = weekId
    WHERE visitId = ? LIMIT 1`
  return new Set([
    ...steps.flatMap(({ detail }) => (detail.leagueId ? [Number(detail.leagueId)] : [])),
    ...[...new Set(visitIds)].flatMap((id) => store.get<{ leagueId: number }>(sql, id)?.leagueId ?? []),
  ])
}
