import { z } from 'zod'
import { id, laneNumber } from '../../../shared/inputs'
import { anyoneAtDesk, attendant, command, refuse } from '../../ipc'
import { startingAt } from '../../scoring'
import { laneKinds, type LaneAction, type Opening } from '../lanes'
import type { LeaguesContext } from './context'
import { kinds } from './kinds'
import { memberOf, type Fixture, type StoredEntry, type StoredSide } from './reading'
import { entriesTable, matchesTable, matchSubject } from './rows'
import type { Schedule } from './schedule'
import { hasScore, matchScorer, rosterEntries } from './season'

/** League night on the lanes: starting the pairs, and who is there. */
export function createNight(context: LeaguesContext, schedule: Schedule) {
  const { store, journal, lanes, bookings, read, today } = context

  /** The lowest lane that any of a match's bowlers is on now. */
  const laneOf = (entries: readonly StoredEntry[]): number | null =>
    store.get<{ lane: number | null }>(
      'SELECT min(lane) AS lane FROM stays WHERE toMs IS NULL AND squadId IN (SELECT value FROM json_each(?))',
      JSON.stringify(entries.map(({ squadId }) => squadId)),
    )?.lane ?? null

  /** Whoever bowled ahead has scores already, and so stays off the lane. */
  const waiting = ({ entries }: StoredSide): StoredEntry[] =>
    entries.filter(({ plays }) => !plays.some(hasScore))

  function canStart(side: StoredSide): boolean {
    if (side.forfeit || laneOf(side.entries) !== null) return false
    return side.entries.length === 0 || waiting(side).some(({ plays }) => plays[0]?.kind === 'pending')
  }

  function nameLineUps(action: LaneAction, { league, match }: Fixture, teamIds: readonly number[]): void {
    for (const teamId of teamIds) {
      const name = league.teams.find((team) => team.id === teamId)?.name
      const side =
        match.sides.find((each) => each.teamId === teamId) ??
        refuse('not-found', 'The pairings have changed. Start the night again.')
      if (!canStart(side)) refuse('started', `${name} has started already, or has nobody left to bowl.`)
      if (side.entries.length > 0) continue
      const roster = rosterEntries(league.rules, league.members, teamId)
      if (roster.length === 0)
        refuse('no-bowlers', `${name} has no bowlers. Name them under Teams, or mark a forfeit.`)
      for (const { position, memberId } of roster)
        action.insert(entriesTable, { matchId: match.id, teamId, position, memberId, substitute: 0 })
    }
  }

  function openPair(
    action: LaneAction,
    fixture: Fixture,
    teamIds: readonly number[],
    lane: number,
    scoring: Opening['scoring'],
  ): void {
    const { league, match, weekIndex } = fixture
    const { format, games, changeLanes } = league.rules
    const rows = matchScorer(league)(match, weekIndex).sides.flatMap((side) => side.rows)
    // A team with no opponent still has the pair, so that it changes lanes like the others.
    const squads = match.sides
      .map((side, index) => ({
        lane: lane + index,
        team: league.teams.find((team) => team.id === side.teamId)?.name ?? 'Bye',
        entries: teamIds.some((teamId) => teamId === side.teamId) ? waiting(side) : [],
      }))
      .filter(({ entries }) => changeLanes || entries.length > 0)

    const visitId = lanes.open(action, {
      party: league.name,
      format,
      scoring,
      plannedGames: games,
      framesPerTurn: 1,
      crossLanes: changeLanes,
      squads: squads.map(({ entries, ...squad }) => ({
        ...squad,
        bowlers: entries.map(({ memberId }) => {
          const { name, regularId } = memberOf(league, memberId)
          return { name, regularId, handicap: rows.find((row) => row.memberId === memberId)?.handicap ?? 0 }
        }),
      })),
    })

    for (const squad of squads) {
      const { id: squadId, bowlers } = lanes.read.onLane(squad.lane)
      for (const [index, { id: entryId, position, plays }] of squad.entries.entries()) {
        action.update(entriesTable, entryId, { visitId, squadId, absentGames: 0 })
        lanes.lines.arrange(action, bowlers[index]?.id ?? 0, {
          position,
          presence: plays[0]?.kind === 'absent' ? 'skipped' : 'here',
        })
      }
    }
  }

  const calls = {
    /** Each pair is an action of its own, so that Undo on one lane leaves the others alone. */
    start: command({
      input: z.object({
        weekId: id,
        scoring: z.enum(['live', 'paper']).default('live'),
        pairs: z
          .array(z.object({ matchId: id, lane: laneNumber, teamIds: z.array(id).min(1).max(2) }))
          .min(1, 'Tick a team to start.'),
      }),
      access: attendant,
      run({ weekId, scoring, pairs }) {
        const found = read.week(weekId)
        const { day, bookingId, matches } = found.week
        lanes.finalisePastVisits()
        schedule.settlePositions(found)
        for (const { matchId, lane, teamIds } of pairs) {
          if (!matches.some((match) => match.id === matchId))
            refuse('not-found', 'That match is not in this week.')
          lanes.act(laneKinds.open, (action) => {
            action.touch(matchSubject(matchId))
            nameLineUps(action, read.fixtureAlone(matchId), [...new Set(teamIds)])
            openPair(action, read.fixtureAlone(matchId), teamIds, lane, scoring)
            // Bowling ahead on other lanes leaves the night's own lanes as they are.
            if (day <= today()) action.update(matchesTable, matchId, { lane })
          })
        }
        if (day === today() && bookingId !== null && bookings.read.find(bookingId)?.status === 'booked') {
          journal.record(kinds.bookLanes, (action) => bookings.begin(action, bookingId))
        }
      },
    }),

    /** Absent from this game on, or here after all: catching up or joining in, as the league's rule has it. */
    markAbsent: command({
      input: z.object({ lineId: id, isAbsent: z.boolean() }),
      access: anyoneAtDesk,
      run({ lineId, isAbsent }) {
        const { bowler, squad } = lanes.read.inPlay(lineId)
        const matchId = read.matchIdOf(squad.visit.id) ?? refuse('not-found', 'That lane is not a league’s.')
        const { rules } = read.fixture(matchId, () => false).league
        const { frameNumber, isGameOver } = lanes.summary(squad)
        const joinsAt = !isAbsent && rules.late === 'tenths' && bowler.state === 'blank' ? frameNumber : null
        if (joinsAt !== null && isGameOver)
          refuse('game-over', `This game is over. Press N, then bring ${bowler.name} in.`)
        lanes.act(isAbsent ? kinds.absent : kinds.present, (action) => {
          lanes.lines.arrange(action, lineId, { presence: isAbsent ? 'skipped' : 'here' })
          if (joinsAt !== null) action.setFrames(bowler, startingAt(bowler.rules, joinsAt - 1))
          action.onSquad(squad)
          action.about({ lineId, nameId: bowler.nameId })
        })
      },
    }),
  }

  return { laneOf, canStart, calls }
}

export type Night = ReturnType<typeof createNight>
