import { fold } from '../../../shared/names'
import { refuse } from '../../ipc'
import { formats, perfectScore } from '../../scoring'
import type { Changes } from '../../store'
import { nameId } from '../lanes'
import type { LeaguesContext } from './context'
import { maxTeams, type NewTeam, type Person } from './inputs'
import type { StoredLeague, StoredMember } from './reading'
import { membersTable, teamsTable } from './rows'
import { entriesOf } from './season'

/** A league's teams, and who bowls for them. */
export function createRosters({ store, regulars: { directory: regulars }, read }: LeaguesContext) {
  function regularFor(action: Changes, league: StoredLeague, { name, regularId }: Person): number {
    const member = league.members.find((each) =>
      regularId ? each.regularId === regularId : fold(each.name) === fold(name),
    )
    if (member) return member.regularId
    if (regularId) return regulars.get(regularId).id
    const [known, another] = regulars.named(name)
    if (another)
      refuse('ambiguous-name', `More than one regular is called ${name}. Rename one under Bowlers first.`)
    return known?.id ?? regulars.create(action, name)
  }

  function requirePossible(
    { rules }: StoredLeague,
    { name, enteringAverage, carriedPins, carriedGames }: Person,
  ): void {
    const best = perfectScore(formats[rules.format])
    if ((enteringAverage ?? 0) > best)
      refuse('bad-input', `${name}’s entering average is more than a perfect ${best}.`)
    if (carriedPins > carriedGames * best || (carriedGames > 0 && carriedPins === 0)) {
      refuse('bad-input', `${name} cannot have ${carriedPins} pins from ${carriedGames} games.`)
    }
  }

  const isOnACard = ({ weeks }: StoredLeague, { id }: StoredMember): boolean =>
    weeks.some((week) =>
      entriesOf(week).some(({ memberId, forMemberId }) => memberId === id || forMemberId === id),
    )

  /** Sets a team's bowlers, or with no team the substitutes. Whoever has bowled stays in the league. */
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
      const { name, ...figures } = person
      const regularId = regularFor(action, league, person)
      const member = league.members.find((each) => each.regularId === regularId)
      const otherTeam = league.teams.find(({ id }) => id === member?.teamId && id !== teamId)
      if (listed.has(regularId))
        refuse('listed-twice', `${name} is listed twice. Add an initial if they are two people.`)
      if (otherTeam)
        refuse(
          'listed-twice',
          `${name} is on the team ${otherTeam.name} already. Add an initial if they are two people.`,
        )
      listed.add(regularId)
      const row = { ...figures, leagueId, regularId, teamId, position: teamId === null ? 0 : index + 1 }
      if (member) action.update(membersTable, member.id, row)
      else action.insert(membersTable, row)
    }
    for (const member of league.members.filter(
      (each) => each.teamId === teamId && !listed.has(each.regularId),
    )) {
      if (!isOnACard(league, member)) action.remove(membersTable, member.id)
      else if (teamId !== null) action.update(membersTable, member.id, { teamId: null, position: 0 })
      else refuse('has-bowled', `${member.name} is on a match’s card, and so stays on the list.`)
    }
  }

  return {
    setBowlers,

    /** With no `teamId`, adds a team. */
    saveTeam(
      action: Changes,
      leagueId: number,
      teamId: number | null,
      { name, bowlers, ...carried }: NewTeam,
    ): void {
      const { teams, rules } = read.league(leagueId, () => false)
      const others = teams.filter(({ id }) => id !== teamId)
      if (teamId !== null && others.length === teams.length)
        refuse('not-found', 'That team is not in the league any more.')
      if (others.length >= maxTeams) refuse('too-many-teams', `A league has at most ${maxTeams} teams.`)
      if (others.some((other) => fold(other.name) === fold(name)))
        refuse('listed-twice', `Two teams are called ${name}.`)
      if (bowlers.length > rules.teamSize) {
        refuse(
          'team-too-large',
          `${name} has ${bowlers.length} bowlers, and a team has ${rules.teamSize}. List the others as substitutes.`,
        )
      }
      const row = { ...carried, leagueId, nameId: nameId(store, name) }
      if (teamId !== null) action.update(teamsTable, teamId, row)
      setBowlers(action, leagueId, teamId ?? action.insert(teamsTable, row), bowlers)
    },
  }
}
