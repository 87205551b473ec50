import { refuse } from '../../../ipc'
import type { Store } from '../../../store'
import { leagueRules, type Team } from '../season'
import type { LeagueRow, MatchRow, TeamRow, WeekRow } from './rows'
import type { StoredLeague, StoredMember, StoredWeek } from './stored'

/** A league without its line-ups and scores. */
export interface Frame extends Omit<StoredLeague, 'weeks'> {
  readonly weeks: readonly Omit<StoredWeek, 'sides'>[]
}

export function readFrame(store: Store, id: number): Frame {
  const row =
    store.get<LeagueRow & { name: string }>(
      'SELECT leagues.*, text AS name FROM leagues JOIN names ON names.id = nameId WHERE leagues.id = ?',
      id,
    ) ?? refuse('not-found', 'That league is not there any more.')
  const teams = store.all<TeamRow & Team>(
    `SELECT teams.*, text AS name, row_number() OVER (ORDER BY teams.id) AS number
     FROM leagueTeams AS teams JOIN names ON names.id = nameId WHERE leagueId = ? ORDER BY teams.id`,
    id,
  )
  const members = store.all<StoredMember>(
    `SELECT members.*, text AS name FROM leagueMembers AS members JOIN regulars ON regulars.id = regularId
     JOIN names ON names.id = nameId WHERE leagueId = ? ORDER BY position, folded`,
    id,
  )
  const weeks = store
    .all<WeekRow>('SELECT * FROM leagueWeeks WHERE leagueId = ? ORDER BY day, number', id)
    .map((week): Frame['weeks'][number] => ({
      ...week,
      kind: week.rollOff ? 'roll-off' : week.round === null ? 'position' : 'round-robin',
      isByHand: week.byHand === 1,
      matches: store
        .all<MatchRow>('SELECT * FROM leagueMatches WHERE weekId = ? ORDER BY id', week.id)
        .map((match) => ({
          id: match.id,
          lane: match.lane,
          day: match.day ?? week.day,
          startMinute: match.startMinute ?? row.startMinute,
          isMoved: match.day !== null,
          bookingId: match.bookingId,
          teamIds: [match.oddTeamId, match.evenTeamId],
        })),
    }))
  return { ...row, rules: leagueRules.parse(JSON.parse(row.rules)), teams, members, weeks }
}
