import { fold } from '../../../../shared/names'
import { refuse } from '../../../ipc'
import { formats, perfectScore } from '../../../scoring'
import type { Changes } from '../../../store'
import { nameId } from '../../lanes'
import type { LeaguesContext } from '../context'
import { maxTeams, type NewTeam, type Person } from '../inputs'
import { memberOf, membersTable, teamOf, teamsTable, type StoredLeague, type StoredMember } from '../records'
import type { Schedule } from '../schedule'
import { remembered } from '../season'
import { createLineUps } from './line-ups'

const foldedName = remembered(({ name }: StoredMember) => fold(name))

const twice = (where: string): never =>
  refuse('listed-twice', `${where}. Add an initial if they are two people.`)

/** A league's teams, and who bowls for them. */
export function createRosters(context: LeaguesContext, schedule: Schedule) {
  const { store, regulars, read, warn } = context
  const { directory } = regulars
  const followRosters = createLineUps(context, schedule)

  function mendName(league: StoredLeague, memberId: number, name: string): number {
    const { regularId, name: old } = memberOf(league, memberId)
    if (directory.named(name).some(({ id }) => id !== regularId))
      refuse(
        'name-taken',
        `Another regular is called ${name}. If that is ${old}, merge the two under Bowlers.`,
      )
    regulars.rename(regularId, name)
    return regularId
  }

  function regularCalled(name: string): number | undefined {
    const [known, another] = directory.named(name)
    if (another)
      refuse('ambiguous-name', `More than one regular is called ${name}. Rename one under Bowlers first.`)
    return known?.id
  }

  function regularFor(action: Changes, league: StoredLeague, { name, regularId, renames }: Person): number {
    if (renames) return mendName(league, renames, name)
    const folded = fold(name)
    const member = league.members.find((each) =>
      regularId ? each.regularId === regularId : foldedName(each) === folded,
    )
    if (member) return member.regularId
    if (regularId) return directory.get(regularId).id
    return regularCalled(name) ?? directory.create(action, name)
  }

  /** The league's division that has the name on a regular's profile. */
  function profileDivision({ rules }: StoredLeague, regularId: number): number | null {
    const own = rules.divisions.length > 0 ? fold(regulars.detailsOf(regularId).division) : ''
    return rules.divisions.find(({ name }) => fold(name) === own)?.id ?? null
  }

  function requirePossible({ rules }: StoredLeague, person: Person): void {
    const { name, enteringAverage, carriedPins, carriedGames, divisionId } = person
    const best = perfectScore(formats[rules.format])
    if ((enteringAverage ?? 0) > best)
      refuse('bad-input', `${name}’s entering average is more than a perfect ${best}.`)
    if (carriedPins > carriedGames * best || (carriedGames > 0 && carriedPins === 0))
      refuse('bad-input', `${name} cannot have ${carriedPins} pins from ${carriedGames} games.`)
    if (person.carriedHighGame > best || person.carriedHighSeries > best * rules.games)
      refuse('bad-input', `${name}’s high game or series is more than perfect.`)
    if (divisionId && !rules.divisions.some(({ id }) => id === divisionId))
      refuse('not-found', `${name}’s division is not in the league any more.`)
  }

  /** Figures that were left standing when a name was typed over are the last bowler's, not the newcomer's. */
  function askIfInherited(
    { members }: StoredLeague,
    { name, carriedPins, carriedGames }: Person,
    teamId: number | null,
  ): void {
    const last = members.find(
      (each) =>
        each.teamId === teamId && each.carriedPins === carriedPins && each.carriedGames === carriedGames,
    )
    if (!last || carriedGames === 0) return
    const warning = `${name} is new to the league, and would carry in the same ${carriedPins} pins as ${last.name}.`
    warn(warning)
  }

  const hasRecord = ({ id }: StoredMember): boolean =>
    store.get(
      `SELECT 1 FROM leagueEntries WHERE memberId = @id UNION ALL SELECT 1 FROM leagueMoney WHERE memberId = @id
       UNION ALL SELECT 1 FROM leagueEntries WHERE forMemberId = @id LIMIT 1`,
      { id },
    ) !== undefined

  /** Adds or changes one member, and answers with their id. */
  function enrol(
    action: Changes,
    league: StoredLeague,
    person: Person,
    regularId: number,
    teamId: number | null,
    position: number,
  ): number {
    const { name: _name, renames: _renames, divisionId, ...figures } = person
    const member = league.members.find((each) => each.regularId === regularId)
    const row = { ...figures, leagueId: league.id, regularId, teamId, position }
    if (member) action.update(membersTable, member.id, { ...row, divisionId })
    return (
      member?.id ??
      action.insert(membersTable, { ...row, divisionId: divisionId ?? profileDivision(league, regularId) })
    )
  }

  /** Sets a team's bowlers, or with no team the substitutes. Whoever has bowled or paid stays in the league. */
  function setBowlers(
    action: Changes,
    leagueId: number,
    teamId: number | null,
    people: readonly (Person | null)[],
  ): void {
    const league = read.league(leagueId)
    const listed = new Set<number>()
    for (const [index, person] of people.entries()) {
      if (!person) continue
      requirePossible(league, person)
      const regularId = regularFor(action, league, person)
      const member = league.members.find((each) => each.regularId === regularId)
      if (listed.has(regularId)) twice(`${person.name} is listed twice`)
      if (member?.teamId && member.teamId !== teamId)
        twice(`${person.name} is on the team ${teamOf(league, member.teamId).name} already`)
      if (!member) askIfInherited(league, person, teamId)
      listed.add(regularId)
      enrol(action, league, person, regularId, teamId, teamId === null ? 0 : index + 1)
    }
    const leavers = league.members.filter((each) => each.teamId === teamId && !listed.has(each.regularId))
    for (const { id } of leavers) action.update(membersTable, id, { teamId: null, position: 0 })
    if (league.weeks.length > 0) followRosters(action, league)
    for (const member of leavers) {
      if (!hasRecord(member)) action.remove(membersTable, member.id)
      else if (teamId === null)
        refuse(
          'has-bowled',
          `${member.name} is on a match’s card or has paid dues, and so stays on the list.`,
        )
    }
  }

  function teamRow(
    { id: leagueId, rules }: StoredLeague,
    others: readonly { name: string }[],
    { name, bowlers, ...carried }: NewTeam,
  ) {
    if (others.length >= maxTeams) refuse('too-many-teams', `A league has at most ${maxTeams} teams.`)
    if (others.some((other) => fold(other.name) === fold(name)))
      refuse('listed-twice', `Two teams are called ${name}.`)
    if (bowlers.length > rules.teamSize) {
      refuse(
        'team-too-large',
        `${name} has ${bowlers.length} bowlers, and a team has ${rules.teamSize}. List the others as substitutes.`,
      )
    }
    return { ...carried, leagueId, nameId: nameId(store, name) }
  }

  return {
    setBowlers,

    /** A new league's teams, as yet with no bowlers. Answers with their ids. */
    addTeams: (action: Changes, league: StoredLeague, teams: readonly NewTeam[]): number[] =>
      teams.map((team, index) => action.insert(teamsTable, teamRow(league, teams.slice(0, index), team))),

    /** Refuses now what enrolling a new league's bowlers would. The substitutes are the list with no name. */
    requireEnrollable(
      league: StoredLeague,
      lists: readonly { name?: string; bowlers: readonly (Person | null)[] }[],
    ): void {
      const listed = new Map<number | string, (typeof lists)[number]>()
      for (const list of lists) {
        for (const person of list.bowlers.filter((each) => each !== null)) {
          requirePossible(league, person)
          const { name, regularId } = person
          const key = regularId ? directory.get(regularId).id : (regularCalled(name) ?? fold(name))
          const other = listed.get(key)
          if (other)
            twice(other === list ? `${name} is listed twice` : `${name} is on the team ${other.name} already`)
          listed.set(key, list)
        }
      }
    },

    /** Answers with the member, who may be one already. */
    addSubstitute(
      action: Changes,
      league: StoredLeague,
      person: Person,
    ): Pick<StoredMember, 'id' | 'regularId'> {
      requirePossible(league, person)
      const regularId = regularFor(action, league, person)
      const member = league.members.find((each) => each.regularId === regularId)
      return member ?? { id: enrol(action, league, person, regularId, null, 0), regularId }
    },

    /** After the rules have changed: whoever is in none of the league's divisions takes their profile's. */
    sortIntoDivisions(action: Changes, before: StoredLeague): void {
      const league = read.league(before.id)
      const isIn = ({ rules }: StoredLeague, divisionId: number | null) =>
        rules.divisions.some(({ id }) => id === divisionId)
      for (const { id, regularId, divisionId } of league.members) {
        if (isIn(league, divisionId)) continue
        const own = profileDivision(league, regularId)
        const next = isIn(before, own) ? null : own
        if (next !== divisionId) action.update(membersTable, id, { divisionId: next })
      }
    },

    /** With no `teamId`, adds a team. */
    saveTeam(action: Changes, leagueId: number, teamId: number | null, team: NewTeam): void {
      const league = read.league(leagueId)
      const others = league.teams.filter(({ id }) => id !== (teamId && teamOf(league, teamId).id))
      const row = teamRow(league, others, team)
      if (teamId !== null) action.update(teamsTable, teamId, row)
      setBowlers(action, leagueId, teamId ?? action.insert(teamsTable, row), team.bowlers)
    },
  }
}
