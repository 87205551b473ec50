import { z } from 'zod'
import { businessDay, id, laneNumber } from '../../../../shared/inputs'
import { addDays, daysBetween, longDay } from '../../../../shared/time'
import { attendant, command, refuse } from '../../../ipc'
import type { Changes } from '../../../store'
import { period } from '../../bookings'
import type { LeaguesContext } from '../context'
import { maxTeams } from '../inputs'
import { kinds } from '../kinds'
import { matchesTable, weeksTable, type LeagueWeek, type StoredLeague, type StoredMatch } from '../records'
import { followsStandings, hasBegun, matchHasBegun, scoreSeason } from '../season'
import type { Schedule } from '.'
import { sittingsOf, type Sitting } from './lane-bookings'
import { checkPairs, pairsOf } from './pairings'

const onWeek = z.object({ weekId: id })
const pairs = z
  .array(z.tuple([id, id.nullable()]))
  .min(1, 'A week needs a match.')
  .max(maxTeams)

/** A week that is moved further than this has more likely been given the wrong month or year. */
const likelyDays = 300

const keyOf = ({ week, match }: Sitting): string => `${week.id} ${match?.id}`
const nameOf = ({ week, match }: Sitting): string => `${match ? 'a match of ' : ''}week ${week.number}`

function areAtOnce(one: Sitting, other: Sitting): boolean {
  if (one.day !== other.day || one.week === other.week) return false
  if (!one.match && !other.match) return true
  const shareTeam = one.match?.teamIds.some((teamId) => teamId && other.match?.teamIds.includes(teamId))
  return (
    (!one.match || !other.match || !!shareTeam) && Math.abs(one.startMinute - other.startMinute) < one.minutes
  )
}

/** Changes to the schedule: dates, kinds of week and pairings. */
export function createScheduleCalls(context: LeaguesContext, schedule: Schedule) {
  const { journal, read, settings, today, warn } = context

  /** Moves dates. No team ends up in two places at once, and no lanes are given up unseen. */
  function redate(before: StoredLeague, work: (action: Changes) => void): void {
    const earlier = new Map(sittingsOf(before).map((sitting) => [keyOf(sitting), sitting]))
    const held = [...earlier.values()]
      .filter((each) => each.day >= today() && schedule.diary.isBooked(each))
      .map(keyOf)
    schedule.amend(before.id, work)
    const after = read.league(before.id)
    const sittings = sittingsOf(after)
    const moved = sittings.filter((sitting) => {
      const was = earlier.get(keyOf(sitting))
      return (
        was?.day !== sitting.day ||
        was.startMinute !== sitting.startMinute ||
        `${was.lanes}` !== `${sitting.lanes}`
      )
    })
    for (const sitting of moved) {
      const other = sittings.find((each) => areAtOnce(sitting, each))
      if (!other) continue
      const otherTime = sitting.match ? ' or time' : ''
      refuse(
        'night-taken',
        `The league bowls ${nameOf(other)} on ${longDay(other.day)}. Choose another date${otherTime}.`,
      )
    }
    const lost = schedule.diary
      .unbookedAmong(after, moved)
      .filter(({ sitting }) => held.includes(keyOf(sitting)) || sitting.match)
    const [first] = lost
    if (!first) return
    const why = first.clash ?? `${longDay(first.sitting.day)} is in the past`
    warn(`No lanes would be booked for ${lost.map(({ sitting }) => nameOf(sitting)).join(', ')}: ${why}.`)
  }

  function requireInOrder(
    { league, week, weekIndex }: LeagueWeek,
    day: string,
    withLaterWeeks: boolean,
  ): void {
    const passed = league.weeks
      .slice(0, weekIndex)
      .findLast((each) => each.day >= day && (withLaterWeeks || hasBegun(each)))
    if (passed) {
      refuse(
        'too-early',
        `${longDay(day)} is not after week ${passed.number}, on ${longDay(passed.day)}. Check the date.`,
      )
    }
    const days = daysBetween(week.day, day)
    if (Math.abs(days) > likelyDays)
      warn(`${longDay(day)} is ${Math.abs(days)} days ${days < 0 ? 'earlier' : 'later'}.`)
  }

  /** A match with a date of its own is between two known teams, so its week is no longer drawn afresh. */
  function moveMatch(
    action: Changes,
    found: LeagueWeek,
    match: StoredMatch,
    day: string,
    startMinute: number,
  ): void {
    const { league, week, weekIndex } = found
    if (followsStandings(week) && !scoreSeason(league)[weekIndex]?.isDrawn)
      refuse('not-drawn', `Week ${week.number}’s teams are not known until the weeks before it are complete.`)
    schedule.pairings.pair(action, league, week, pairsOf(found))
    action.update(weeksTable, week.id, { byHand: 1 })
    action.update(matchesTable, match.id, { day, startMinute })
  }

  return {
    /** Moves a week to another day: alone, or taking the later weeks along. What has been bowled stays where it is. */
    postpone: command({
      input: onWeek.extend({ day: businessDay, withLaterWeeks: z.boolean() }),
      access: attendant,
      run({ weekId, day, withLaterWeeks }) {
        const found = read.week(weekId)
        const { league, week, weekIndex } = found
        const left = week.matches.filter((match) => !match.isMoved && !matchHasBegun(week, match))
        if (hasBegun(week) && left.length === 0)
          refuse('season-begun', `Every match of week ${week.number} has begun, or has a date of its own.`)
        requireInOrder(found, day, withLaterWeeks)
        const later = withLaterWeeks
          ? league.weeks.slice(weekIndex + 1).filter((each) => !hasBegun(each))
          : []
        const shift = daysBetween(week.day, day)
        if (shift === 0) return
        redate(league, (action) => {
          if (hasBegun(week))
            for (const match of left) moveMatch(action, found, match, day, league.startMinute)
          else action.update(weeksTable, week.id, { day })
          for (const each of later) action.update(weeksTable, each.id, { day: addDays(each.day, shift) })
        })
      },
    }),

    /** Gives one match a date, time and lanes of its own. The week's own night and time put it back. */
    postponeMatch: command({
      input: z.object({
        matchId: id,
        day: businessDay,
        startMinute: period.shape.startMinute.optional(),
        lane: laneNumber
          .refine((lane) => lane % 2 === 1, 'Pairs start on an odd lane, such as 1 or 7.')
          .optional(),
      }),
      access: attendant,
      run({ matchId, day, ...wanted }) {
        const fixture = read.fixture(matchId)
        const { league, week, match } = fixture
        const { startMinute = league.startMinute, lane = match.lane } = wanted
        settings.requireLane(lane + 1)
        if (matchHasBegun(week, match)) warn('This match has begun. Its scores will count from the new date.')
        if (day !== week.day) requireInOrder(fixture, day, false)
        redate(league, (action) => {
          if (day === week.day && startMinute === league.startMinute) {
            schedule.diary.release(action, match)
            const usualLane = league.firstLane + 2 * week.matches.indexOf(match)
            action.update(matchesTable, matchId, {
              day: null,
              startMinute: null,
              bookingId: null,
              lane: usualLane,
            })
          } else {
            moveMatch(action, fixture, match, day, startMinute)
            action.update(matchesTable, matchId, { lane })
          }
        })
        schedule.diary.freeIfOver(read.week(week.id))
      },
    }),

    setWeekKind: command({
      input: onWeek.extend({ kind: z.enum(['round-robin', 'position', 'roll-off']) }),
      access: attendant,
      run({ weekId, kind }) {
        const { league, week } = read.week(weekId)
        if (hasBegun(week)) refuse('season-begun', `Week ${week.number} has begun, so its pairings stay.`)
        checkUnmoved(week)
        const row = {
          round: kind === 'round-robin' ? 0 : null,
          rollOff: Number(kind === 'roll-off'),
          byHand: 0,
        }
        schedule.amend(league.id, (action) => action.update(weeksTable, weekId, row))
      },
    }),

    /** Types the pairings, and perhaps the dates, of one week or of a whole schedule that the league already holds. */
    setPairings: command({
      input: z.object({
        leagueId: id,
        weeks: z.array(onWeek.extend({ pairs: pairs.optional(), day: businessDay.optional() })).max(60),
      }),
      access: attendant,
      run({ leagueId, weeks }) {
        redate(read.league(leagueId), (action) => {
          for (const { weekId, pairs: typed, day } of weeks) {
            const found = read.week(weekId)
            const { league, week } = found
            if (league.id !== leagueId) refuse('not-found', 'That week is another league’s.')
            if (day && day !== week.day && hasBegun(week))
              refuse('season-begun', `Week ${week.number} has begun, so its date stays.`)
            if (typed) checkPairs(found, typed)
            if (typed) schedule.pairings.pair(action, league, week, typed)
            action.update(weeksTable, weekId, { day, ...(typed && { byHand: 1 }) })
          }
        })
      },
    }),

    /** Books whichever nights to come have no booking, where the lanes are free now. */
    bookLanes: command({
      input: z.object({ leagueId: id }),
      access: attendant,
      run: ({ leagueId }) => journal.record(kinds.bookLanes, (action) => schedule.refresh(action, leagueId)),
    }),
  }
}

function checkUnmoved({ number, matches }: LeagueWeek['week']): void {
  if (matches.some(({ isMoved }) => isMoved))
    refuse('match-moved', `A match of week ${number} has a date of its own. Put it back on the night first.`)
}
