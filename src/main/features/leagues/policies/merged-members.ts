import { refuse, type Policy } from '../../../ipc'
import { linesTable } from '../../lanes'
import type { LeaguesContext } from '../context'
import { membersTable } from '../records'

/**
 * A member's scores are the lines of their regular. Undoing a merge gives the place back to the other
 * profile, along with only the lines that it had, so any bowled since would count for nobody.
 */
export const mergedMembers = ({ store, regulars }: LeaguesContext): Policy => ({
  beforeStep({ changes }) {
    for (const { table, id, after } of changes) {
      if (table !== membersTable.name || !after?.regularId) continue
      const givenBack = changes.filter((change) => change.table === linesTable.name).map((line) => line.id)
      const league = store.get<{ name: string }>(
        `SELECT text AS name FROM leagueMembers AS members JOIN leagues ON leagues.id = leagueId
         JOIN names ON names.id = leagues.nameId JOIN leagueEntries ON memberId = members.id
         JOIN games USING (squadId) JOIN lines ON gameId = games.id AND +lines.regularId = members.regularId
         WHERE members.id = ? AND lines.id NOT IN (SELECT value FROM json_each(?))`,
        id,
        JSON.stringify(givenBack),
      )
      if (!league) continue
      const name = regulars.directory.nameOf(Number(after.regularId))
      refuse(
        'cannot-undo',
        `The merge cannot be undone: ${name} has bowled in ${league.name} since, and the league would lose those games.`,
      )
    }
  },
})
