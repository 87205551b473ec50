import { z } from 'zod'
import { businessDay, id } from '../../../shared/inputs'
import { addDays, daysBetween } from '../../../shared/time'
import { attendant, command, manager, refuse } from '../../ipc'
import type { Changes } from '../../store'
import { nameId } from '../lanes'
import type { LeaguesContext } from './context'
import { plan, substitutes, team, type Plan } from './inputs'
import { kinds } from './kinds'
import type { StoredLeague } from './reading'
import { createRosters } from './rosters'
import { leaguesTable, matchesTable, membersTable, teamsTable, weeksTable, type LeagueRow } from './rows'
import type { Schedule } from './schedule'
import { hasBegun } from './season'

const onLeague = z.object({ leagueId: id })
const onWeek = z.object({ weekId: id })

/** Making a league and changing it: its plan, its rules, its teams and its weeks. */
export function createSetUp(context: LeaguesContext, schedule: Schedule) {
  const { store, journal, read } = context
  const rosters = createRosters(context)

  /** Its kind takes a manager. The calls are open to an attendant, who may see what a change would do. */
  function amend({ id: leagueId }: StoredLeague, work: (action: Changes) => void): void {
    journal.record(kinds.setUp, (action) => {
      action.describe({ detail: { leagueId } })
      work(action)
      schedule.refresh(action, leagueId)
    })
  }

  const columnsOf = ({ name, rules, startMinute, minutes, firstLane }: Plan): Omit<LeagueRow, 'id'> => ({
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
      if (hasBegun(week))
        refuse('season-begun', `Week ${week.number} has begun, so the season cannot end before it.`)
      schedule.drop(action, week)
      for (const match of week.matches) action.remove(matchesTable, match.id)
      action.remove(weeksTable, week.id)
    }
    let lastDay = addDays(firstDay, -7)
    for (let index = 0; index < weekCount; index++) {
      const week = weeks[index]
      const row = { number: firstWeek + index, day: week ? addDays(week.day, shift) : addDays(lastDay, 7) }
      if (week) action.update(weeksTable, week.id, row)
      else action.insert(weeksTable, { ...row, leagueId: league.id, round: 0 })
      if (row.day > lastDay) lastDay = row.day
    }
  }

  return {
    create: command({
      input: plan.extend({
        teams: z.array(team).min(2, 'A league needs at least two teams.'),
        substitutes: substitutes.default([]),
      }),
      access: manager,
      run: (input) =>
        journal.record(kinds.setUp, (action) => {
          const leagueId = action.insert(leaguesTable, columnsOf(input))
          for (const each of input.teams) rosters.saveTeam(action, leagueId, null, each)
          rosters.setBowlers(action, leagueId, null, input.substitutes)
          setWeeks(action, read.league(leagueId), input)
          schedule.refresh(action, leagueId)
          return leagueId
        }),
    }),

    update: command({
      input: plan.extend(onLeague.shape),
      access: attendant,
      run(input) {
        const league = read.league(input.leagueId)
        const isReshaped = (['teamSize', 'games', 'format'] as const).some(
          (rule) => input.rules[rule] !== league.rules[rule],
        )
        if (isReshaped && league.weeks.some(hasBegun)) {
          refuse('season-begun', 'The season has begun, so its team size, games and format stay as they are.')
        }
        return amend(league, (action) => {
          action.update(leaguesTable, league.id, columnsOf(input))
          for (const member of league.members.filter(({ position }) => position > input.rules.teamSize)) {
            action.update(membersTable, member.id, { teamId: null, position: 0 })
          }
          setWeeks(action, league, input)
        })
      },
    }),

    /** Its games stay in the history. */
    remove: command({
      input: z.object({ leagueId: id }),
      access: manager,
      run: ({ leagueId }) =>
        journal.record(kinds.setUp, (action) => {
          for (const week of read.league(leagueId).weeks) schedule.drop(action, week)
          action.remove(leaguesTable, leagueId)
        }),
    }),

    saveTeam: command({
      input: team.extend({ ...onLeague.shape, teamId: id.nullable() }),
      access: attendant,
      run: ({ leagueId, teamId, ...details }) =>
        amend(read.league(leagueId), (action) => rosters.saveTeam(action, leagueId, teamId, details)),
    }),

    removeTeam: command({
      input: onLeague.extend({ teamId: id }),
      access: attendant,
      run({ leagueId, teamId }) {
        const league = read.league(leagueId)
        const { name } =
          league.teams.find((each) => each.id === teamId) ??
          refuse('not-found', 'That team is not in the league any more.')
        if (league.teams.length === 2) refuse('too-few-teams', 'A league needs at least two teams.')
        const sides = league.weeks
          .filter(hasBegun)
          .flatMap(({ matches }) => matches.flatMap((match) => match.sides))
        if (sides.some((side) => side.teamId === teamId)) {
          refuse(
            'has-bowled',
            `${name} has been drawn in a week that has begun. Mark its matches as forfeits instead.`,
          )
        }
        return amend(league, (action) => {
          rosters.setBowlers(action, leagueId, teamId, [])
          action.remove(teamsTable, teamId)
        })
      },
    }),

    saveSubstitutes: command({
      input: onLeague.extend({ bowlers: substitutes }),
      access: attendant,
      run: ({ leagueId, bowlers }) =>
        amend(read.league(leagueId), (action) => rosters.setBowlers(action, leagueId, null, bowlers)),
    }),

    /** Moves a week to another day: alone, or taking the later weeks along. */
    postpone: command({
      input: onWeek.extend({ day: businessDay, withLaterWeeks: z.boolean() }),
      access: attendant,
      run({ weekId, day, withLaterWeeks }) {
        const { league, week, weekIndex } = read.week(weekId)
        const shift = daysBetween(week.day, day)
        return amend(league, (action) => {
          for (const moving of withLaterWeeks ? league.weeks.slice(weekIndex) : [week]) {
            action.update(weeksTable, moving.id, { day: addDays(moving.day, shift) })
          }
        })
      },
    }),

    setPositionRound: command({
      input: onWeek.extend({ isPositionRound: z.boolean() }),
      access: attendant,
      run({ weekId, isPositionRound }) {
        const { league, week } = read.week(weekId)
        if (hasBegun(week)) refuse('season-begun', `Week ${week.number} has begun, so its pairings stay.`)
        return amend(league, (action) =>
          action.update(weeksTable, weekId, { round: isPositionRound ? null : 0 }),
        )
      },
    }),

    /** Books whichever weeks to come have no booking, where the lanes are free now. */
    bookLanes: command({
      input: z.object({ leagueId: id }),
      access: attendant,
      run({ leagueId }) {
        journal.record(kinds.bookLanes, (action) => schedule.refresh(action, leagueId))
      },
    }),
  }
}
