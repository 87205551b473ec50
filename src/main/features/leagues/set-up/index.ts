import { z } from 'zod'
import { id } from '../../../../shared/inputs'
import { addDays, daysBetween } from '../../../../shared/time'
import { attendant, command, manager, refuse } from '../../../ipc'
import type { Changes } from '../../../store'
import { nameId } from '../../lanes'
import type { LeaguesContext } from '../context'
import { person, plan, substitutes, team, type Plan } from '../inputs'
import { kinds } from '../kinds'
import {
  entriesOf,
  entriesTable,
  leaguesTable,
  matchesTable,
  membersTable,
  sideOf,
  sidesTable,
  teamOf,
  teamsTable,
  weeksTable,
  type LeagueRow,
  type StoredLeague,
} from '../records'
import type { Schedule } from '../schedule'
import { hasBegun, hasScores, sideHasScores } from '../season'
import { createRosters } from './rosters'

const onLeague = z.object({ leagueId: id })

const newLeague = plan.extend({
  teams: z.array(team).min(2, 'A league needs at least two teams.'),
  substitutes: substitutes.default([]),
})

const teamsAtOnce = 4
const weeksAtOnce = 2

function checkRules({ rules, firstWeek, weekCount }: Plan): void {
  const late = rules.restartWeeks.find((number) => number >= firstWeek + weekCount)
  if (late)
    refuse(
      'bad-input',
      `Points cannot restart in week ${late}: the season ends with week ${firstWeek + weekCount - 1}.`,
    )
  const missing = rules.bakerGames.find((number) => number > rules.games)
  if (missing) refuse('bad-input', `Game ${missing} cannot be a Baker game: a night has ${rules.games}.`)
  if (rules.bakerGames.length > 0 && (rules.teamSize < 2 || rules.teamSize > 5))
    refuse('bad-input', 'Baker games are for teams of 2 to 5.')
}

/** Making a league and changing it: its plan, its rules, its teams and its weeks. */
export function createSetUp(
  context: LeaguesContext,
  schedule: Schedule,
  requireNothingHeld: (league: StoredLeague) => void,
) {
  const { store, journal, read, lanes } = context
  const { amend } = schedule
  const rosters = createRosters(context, schedule)

  const columnsOf = ({
    name,
    rules,
    startMinute,
    minutes,
    firstLane,
  }: Plan): Omit<LeagueRow, 'id' | 'prizes'> => ({
    nameId: nameId(store, name),
    rules: JSON.stringify(rules),
    startMinute,
    minutes,
    firstLane,
  })

  /** Makes the season this long. A new first night or first number moves every week. */
  function setWeeks(action: Changes, league: StoredLeague, { firstDay, firstWeek, weekCount }: Plan): void {
    const weeks = league.weeks.toSorted((a, b) => a.number - b.number)
    const shift = daysBetween(weeks[0]?.day ?? firstDay, firstDay)
    if ((shift !== 0 || weeks[0]?.number !== firstWeek) && weeks.some(hasBegun)) {
      refuse('season-begun', 'The season has begun. Postpone a week from the schedule instead.')
    }
    for (const week of weeks.slice(weekCount)) {
      if (hasBegun(week) || hasScores(week))
        refuse(
          'season-begun',
          `Week ${week.number} has ${hasBegun(week) ? 'begun' : 'scores bowled ahead'}, so the season cannot end before it.`,
        )
      schedule.drop(action, league, week)
      for (const { id } of entriesOf(week)) action.remove(entriesTable, id)
      for (const match of week.matches) action.remove(matchesTable, match.id)
      action.remove(weeksTable, week.id)
    }
    const { lineageCents = 0, prizeCents = 0, expensesCents = 0 } = weeks.at(-1) ?? {}
    let lastDay = addDays(firstDay, -7)
    for (let index = 0; index < weekCount; index++) {
      const week = weeks[index]
      const row = { number: firstWeek + index, day: week ? addDays(week.day, shift) : addDays(lastDay, 7) }
      if (week) action.update(weeksTable, week.id, row)
      else
        action.insert(weeksTable, {
          ...row,
          lineageCents,
          prizeCents,
          expensesCents,
          leagueId: league.id,
          round: 0,
        })
      if (row.day > lastDay) lastDay = row.day
    }
  }

  function takeSteps(
    action: Changes,
    steps: readonly ((action: Changes) => void)[],
    isAtOnce: boolean,
  ): void {
    for (const step of steps) {
      if (isAtOnce) step(action)
      else context.thenWrite(() => journal.record(kinds.setUp, step))
    }
  }

  /** All that could refuse a league is checked in its first write. A large one gets its matches, bowlers and lanes in later turns. */
  function create(input: z.output<typeof newLeague>): number {
    checkRules(input)
    const { teams, weekCount } = input
    return journal.record(kinds.setUp, (action) => {
      const leagueId = action.insert(leaguesTable, columnsOf(input))
      const empty = read.league(leagueId)
      const teamIds = rosters.addTeams(action, empty, teams)
      rosters.requireEnrollable(empty, [...teams, { bowlers: input.substitutes }])
      setWeeks(action, empty, input)
      schedule.requireLanes(read.league(leagueId))

      const forWeeks = (
        work: (action: Changes, league: StoredLeague, weeks: StoredLeague['weeks']) => void,
      ) =>
        Array.from({ length: Math.ceil(weekCount / weeksAtOnce) }, (_, part) => (later: Changes) => {
          const league = read.league(leagueId)
          work(later, league, league.weeks.slice(0, (part + 1) * weeksAtOnce))
        })
      const steps = [
        ...forWeeks((later, league, weeks) => schedule.pairings.draw(later, { ...league, weeks })),
        ...[...teams, { bowlers: input.substitutes }].map(
          ({ bowlers }, index) =>
            (later: Changes) =>
              rosters.setBowlers(later, leagueId, teamIds[index] ?? null, bowlers),
        ),
        ...forWeeks((later, league, weeks) => schedule.diary.book(later, { ...league, weeks })),
      ]
      takeSteps(action, steps, teams.length <= teamsAtOnce)
      return leagueId
    })
  }

  /** A large league goes from its last week back, so one that is cut short is only shorter, and can be deleted again. */
  function remove(league: StoredLeague): void {
    requireNothingHeld(league)
    // A night with stakes in the till has the write refused, so that must be the first.
    const hasStakes = league.weeks.some(
      ({ id }) => context.ledger.balance({ kind: 'event', key: `night:${id}` }) > 0,
    )
    const isSmall = hasStakes || league.teams.length <= teamsAtOnce
    const steps = league.weeks.toReversed().map((week) => (action: Changes) => {
      if (read.leagueIdOf(week.id) === undefined) return
      schedule.drop(action, league, week)
      if (week === league.weeks[0]) action.remove(leaguesTable, league.id)
      else action.remove(weeksTable, week.id)
    })
    journal.record(kinds.setUp, (action) => takeSteps(action, steps, isSmall))
  }

  return {
    create: command({
      input: newLeague,
      access: manager,
      *prepare({ teams }) {
        // Validating them has taken a turn's worth.
        if (teams.length > teamsAtOnce) yield
      },
      run: create,
    }),

    update: command({
      input: plan.extend(onLeague.shape),
      access: attendant,
      prepare: ({ leagueId, rules }) => read.rehearsing(leagueId, rules),
      run(input) {
        const league = read.league(input.leagueId)
        checkRules(input)
        const isReshaped = (['teamSize', 'games', 'format', 'bakerGames'] as const).some(
          (rule) => `${input.rules[rule]}` !== `${league.rules[rule]}`,
        )
        if (isReshaped && league.weeks.some((week) => hasBegun(week) || hasScores(week))) {
          refuse('season-begun', 'The season has begun, so its team size, games and format stay as they are.')
        }
        return amend(league.id, (action) => {
          const named = isReshaped ? league.weeks.flatMap(entriesOf) : []
          for (const { id } of named) action.remove(entriesTable, id)
          action.update(leaguesTable, league.id, columnsOf(input))
          for (const member of league.members.filter(({ position }) => position > input.rules.teamSize)) {
            action.update(membersTable, member.id, { teamId: null, position: 0 })
          }
          rosters.sortIntoDivisions(action, league)
          setWeeks(action, read.league(league.id), input)
        })
      },
    }),

    /** Its games stay in the history. */
    remove: command({
      input: z.object({ leagueId: id }),
      access: manager,
      run: ({ leagueId }) => remove(read.league(leagueId)),
    }),

    saveTeam: command({
      input: team.extend({ ...onLeague.shape, teamId: id.nullable() }),
      access: attendant,
      run: ({ leagueId, teamId, ...details }) =>
        amend(leagueId, (action) => rosters.saveTeam(action, leagueId, teamId, details)),
    }),

    removeTeam: command({
      input: onLeague.extend({ teamId: id }),
      access: attendant,
      run({ leagueId, teamId }) {
        const league = read.league(leagueId)
        const { name } = teamOf(league, teamId)
        if (league.teams.length === 2) refuse('too-few-teams', 'A league needs at least two teams.')
        const isDrawn = league.weeks.some((week) =>
          week.matches.some((match) => match.teamIds.includes(teamId) && hasBegun(week)),
        )
        if (isDrawn || league.weeks.some((week) => sideHasScores(sideOf(week, teamId)))) {
          const why = isDrawn ? 'has been drawn in a week that has begun' : 'has scores bowled ahead'
          refuse('has-bowled', `${name} ${why}. Mark its matches as forfeits instead.`)
        }
        return amend(leagueId, (action) => {
          for (const week of league.weeks) {
            for (const { id } of sideOf(week, teamId).entries) action.remove(entriesTable, id)
            for (const match of week.matches.filter(({ teamIds }) => teamIds.includes(teamId))) {
              const [oddTeamId = null] = match.teamIds.filter((each) => each !== teamId)
              schedule.diary.release(action, match)
              schedule.pairings.forget(match.id)
              action.update(matchesTable, match.id, {
                oddTeamId,
                evenTeamId: null,
                day: null,
                startMinute: null,
                bookingId: null,
              })
            }
            const { id: sideId } = sideOf(week, teamId)
            if (sideId) action.remove(sidesTable, sideId)
          }
          rosters.setBowlers(action, leagueId, teamId, [])
          action.remove(teamsTable, teamId)
        })
      },
    }),

    saveSubstitutes: command({
      input: onLeague.extend({ bowlers: substitutes }),
      access: attendant,
      run: ({ leagueId, bowlers }) =>
        amend(leagueId, (action) => rosters.setBowlers(action, leagueId, null, bowlers)),
    }),

    /** Someone who turns up on the night. With `lineId` they are on the lane already, and keep what they have bowled. */
    addSubstitute: command({
      input: onLeague.extend({
        ...person.pick({ name: true, enteringAverage: true }).shape,
        lineId: id.optional(),
      }),
      access: attendant,
      run: ({ leagueId, lineId, ...typed }) =>
        journal.record(kinds.substitute, (action) => {
          const line = lineId ? lanes.read.inPlay(lineId).bowler : null
          const newcomer = person.parse({ ...typed, regularId: line?.regularId })
          const { id: memberId, regularId } = rosters.addSubstitute(action, read.league(leagueId), newcomer)
          const owner = { name: context.regulars.directory.nameOf(regularId), regularId }
          const sheet = line?.visitId ? lanes.read.linesOfVisit(line.visitId) : []
          if (sheet.some((each) => each.regularId === regularId && each.bowlerNo !== line?.bowlerNo))
            refuse('listed-twice', `${owner.name} is on these lanes already.`)
          for (const each of sheet)
            if (each.bowlerNo === line?.bowlerNo) lanes.lines.giveTo(action, each.id, owner)
          return memberId
        }),
    }),
  }
}
