import { refuse } from '../../ipc'
import type { Store } from '../../store'
import { playsOf, type EntryLine, type EntryLines } from './plays'
import type { EntryRow, LeagueRow, MatchRow, MemberRow, TeamRow, WeekRow } from './rows'
import {
  leagueRules,
  type Entry,
  type League,
  type Match,
  type Member,
  type Side,
  type Team,
  type Week,
} from './season'

export interface StoredEntry extends Entry, Readonly<EntryRow> {
  readonly lines: EntryLines
}

export interface StoredSide extends Side {
  readonly entries: readonly StoredEntry[]
}

export interface StoredMatch extends Match {
  readonly sides: readonly [StoredSide, StoredSide]
}

export interface StoredWeek extends Week, Readonly<WeekRow> {
  readonly matches: readonly StoredMatch[]
}

export type StoredMember = Member & MemberRow

export interface StoredLeague extends League, Omit<LeagueRow, 'rules'> {
  readonly name: string
  readonly members: readonly StoredMember[]
  readonly weeks: readonly StoredWeek[]
}

/** A match, with the league and the week that it is in. */
export interface Fixture {
  readonly league: StoredLeague
  readonly weekIndex: number
  readonly week: StoredWeek
  readonly match: StoredMatch
}

type LineOfEntry = Omit<EntryLine, 'id'> & { id: number | null; entryId: number; game: number }

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => number): (key: number) => Item[] {
  const groups = new Map<number, Item[]>()
  for (const item of items) {
    const group = groups.get(keyOf(item))
    if (group) group.push(item)
    else groups.set(keyOf(item), [item])
  }
  return (key) => groups.get(key) ?? []
}

/** Reads a league, with its scores, from the history. */
export function createReading(store: Store) {
  function entries(memberIds: readonly number[], gameCount: number): StoredEntry[] {
    const ids = JSON.stringify(memberIds)
    const ofMembers = 'memberId IN (SELECT value FROM json_each(?))'
    // The + keeps SQLite on the index by game: a regular's lines run to thousands.
    const linesOf = grouped(
      store.all<LineOfEntry>(
        `SELECT entries.id AS entryId, games.number AS game, lines.id, bowlerNo, format, presence, hidden,
           state, total, balls
         FROM leagueEntries AS entries JOIN leagueMembers AS members ON members.id = memberId
         JOIN games ON games.squadId = entries.squadId
         LEFT JOIN lines ON gameId = games.id AND +lines.regularId = members.regularId
         WHERE ${ofMembers}`,
        ids,
      ),
      ({ entryId }) => entryId,
    )
    return store
      .all<EntryRow>(`SELECT * FROM leagueEntries WHERE ${ofMembers} ORDER BY position, id`, ids)
      .map((row) => {
        const lines: (EntryLine | null)[] = []
        for (const line of linesOf(row.id)) {
          // Someone added to a lane twice has two lines in a game, of which the one with balls counts.
          const rival = lines[line.game - 1]
          if (rival && (line.state === 'blank' || (line.hidden && !rival.hidden))) continue
          lines[line.game - 1] = line.id === null ? null : (line as EntryLine)
        }
        return {
          ...row,
          isSubstitute: row.substitute === 1,
          lines,
          plays: playsOf(lines, row.absentGames, gameCount),
        }
      })
  }

  /** With `onlyMembers`, no one else's scores are read. */
  function league(id: number, onlyMembers?: (member: StoredMember) => boolean): StoredLeague {
    const row =
      store.get<LeagueRow & { name: string }>(
        'SELECT leagues.*, text AS name FROM leagues JOIN names ON names.id = nameId WHERE leagues.id = ?',
        id,
      ) ?? refuse('not-found', 'That league is not there any more.')
    const rules = leagueRules.parse(JSON.parse(row.rules))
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
    const wanted = (onlyMembers ? members.filter(onlyMembers) : members).map((member) => member.id)
    const entriesIn = grouped(entries(wanted, rules.games), ({ matchId }) => matchId)
    const matchesIn = grouped(
      store.all<MatchRow>(
        `SELECT matches.* FROM leagueWeeks AS weeks JOIN leagueMatches AS matches ON weekId = weeks.id
         WHERE leagueId = ? ORDER BY matches.id`,
        id,
      ),
      ({ weekId }) => weekId,
    )

    function matchOf(match: MatchRow): StoredMatch {
      const side = (teamId: number | null, forfeit: number): StoredSide => ({
        teamId,
        forfeit: forfeit === 1,
        entries: entriesIn(match.id).filter((entry) => entry.teamId === teamId),
      })
      return {
        id: match.id,
        lane: match.lane,
        sides: [side(match.oddTeamId, match.oddForfeit), side(match.evenTeamId, match.evenForfeit)],
      }
    }

    const weeks = store
      .all<WeekRow>('SELECT * FROM leagueWeeks WHERE leagueId = ? ORDER BY day, number', id)
      .map((week) => ({
        ...week,
        isPositionRound: week.round === null,
        matches: matchesIn(week.id).map(matchOf),
      }))
    return { ...row, rules, teams, members, weeks }
  }

  function week(weekId: number, onlyMembers?: (member: StoredMember) => boolean): Omit<Fixture, 'match'> {
    const gone = (): never => refuse('not-found', 'That week is not on the schedule any more.')
    const { leagueId } = store.get<WeekRow>('SELECT * FROM leagueWeeks WHERE id = ?', weekId) ?? gone()
    const whole = league(leagueId, onlyMembers)
    const weekIndex = whole.weeks.findIndex(({ id }) => id === weekId)
    return { league: whole, weekIndex, week: whole.weeks[weekIndex] ?? gone() }
  }

  function fixture(matchId: number, onlyMembers?: (member: StoredMember) => boolean): Fixture {
    const gone = (): never => refuse('not-found', 'That match is not on the schedule any more.')
    const { weekId } = store.get<MatchRow>('SELECT * FROM leagueMatches WHERE id = ?', matchId) ?? gone()
    const found = week(weekId, onlyMembers)
    return { ...found, match: found.week.matches.find(({ id }) => id === matchId) ?? gone() }
  }

  return {
    league,
    week,
    fixture,

    /** A match, with the scores of only those who could have a part in it. */
    fixtureAlone(matchId: number): Fixture {
      const row = store.get<MatchRow>('SELECT * FROM leagueMatches WHERE id = ?', matchId)
      const named = store
        .all<EntryRow>('SELECT * FROM leagueEntries WHERE matchId = ?', matchId)
        .flatMap(({ memberId, forMemberId }) => [memberId, forMemberId])
      return fixture(
        matchId,
        ({ id, teamId }) =>
          named.includes(id) || (teamId !== null && [row?.oddTeamId, row?.evenTeamId].includes(teamId)),
      )
    },

    matchIdOf: (visitId: number): number | undefined =>
      store.get<{ matchId: number }>('SELECT matchId FROM leagueEntries WHERE visitId = ? LIMIT 1', visitId)
        ?.matchId,
  }
}

export function memberOf({ members }: StoredLeague, memberId: number): StoredMember {
  return (
    members.find(({ id }) => id === memberId) ??
    refuse('not-found', 'That bowler is not in the league any more.')
  )
}
