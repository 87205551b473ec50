import { refuse } from '../../../ipc'
import type { Store } from '../../../store'
import { leagueRules, rememberedBy, type Team } from '../season'
import type { LeagueRow, MatchRow, TeamRow, WeekRow } from './rows'
import type { StoredLeague, StoredMatch, StoredMember, StoredWeek } from './stored'

/** A league without its line-ups and scores. */
export interface Frame extends Omit<StoredLeague, 'weeks'> {
  readonly weeks: readonly Omit<StoredWeek, 'sides'>[]
}

/** Several times as many as the largest league has. */
const partsKept = 6000

/** Reads one league's frame. A part that is as it was stays the same object, and so is not scored again. */
export function createFrames(store: Store, id: number) {
  const parts = new Map<string, object>()
  const matchesRead = new Map<number, { key: string; matches: readonly StoredMatch[] }>()
  const frames = rememberedBy<object, Frame>()

  function shared<Part extends object>(part: Part): Part {
    const text = JSON.stringify(part)
    const known = (parts.get(text) as Part | undefined) ?? { ...part }
    parts.delete(text)
    parts.set(text, known)
    if (parts.size > partsKept) parts.delete(parts.keys().next().value ?? '')
    return known
  }

  function matchesOf(week: WeekRow, startMinute: number, stamp: number | undefined): readonly StoredMatch[] {
    const key = `${stamp} ${week.day} ${startMinute}`
    const known = matchesRead.get(week.id)
    if (known?.key === key) return known.matches
    const matches = store
      .all<MatchRow>('SELECT * FROM leagueMatches WHERE weekId = ? ORDER BY id', week.id)
      .map((match) =>
        shared<StoredMatch>({
          id: match.id,
          lane: match.lane,
          day: match.day ?? week.day,
          startMinute: match.startMinute ?? startMinute,
          isMoved: match.day !== null,
          bookingId: match.bookingId,
          teamIds: [match.oddTeamId, match.evenTeamId],
        }),
      )
    matchesRead.set(week.id, { key, matches })
    return matches
  }

  const rulesIn = (json: string): Frame['rules'] => shared(leagueRules.parse(JSON.parse(json)))

  /** `stampOf` tells when a week's matches last changed. */
  function read(stampOf: (weekId: number) => number | undefined): Frame {
    const row = shared(
      store.get<LeagueRow & { name: string }>(
        'SELECT leagues.*, text AS name FROM leagues JOIN names ON names.id = nameId WHERE leagues.id = ?',
        id,
      ) ?? refuse('not-found', 'That league is not there any more.'),
    )
    const rules = rulesIn(row.rules)
    const teams = store
      .all<TeamRow & Team>(
        `SELECT teams.*, text AS name, row_number() OVER (ORDER BY teams.id) AS number
         FROM leagueTeams AS teams JOIN names ON names.id = nameId WHERE leagueId = ? ORDER BY teams.id`,
        id,
      )
      .map(shared)
    const members = store
      .all<StoredMember>(
        `SELECT members.*, text AS name FROM leagueMembers AS members JOIN regulars ON regulars.id = regularId
         JOIN names ON names.id = nameId WHERE leagueId = ? ORDER BY position, folded`,
        id,
      )
      .map(shared)
    const weekRows = store
      .all<WeekRow>('SELECT * FROM leagueWeeks WHERE leagueId = ? ORDER BY day, number', id)
      .map(shared)
    const weeks = weekRows.map((week): Frame['weeks'][number] => ({
      ...week,
      kind: week.rollOff ? 'roll-off' : week.round === null ? 'position' : 'round-robin',
      isByHand: week.byHand === 1,
      matches: matchesOf(week, row.startMinute, stampOf(week.id)),
    }))
    const all = [rules, ...teams, ...members, ...weekRows, ...weeks.flatMap(({ matches }) => matches)]
    return frames(row, all, () => ({ ...row, rules, teams, members, weeks }))
  }

  return { read, rulesIn }
}
