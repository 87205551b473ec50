import { z } from 'zod'
import { id, laneNumber } from '../../../../shared/inputs'
import { attendant, command, refuse } from '../../../ipc'
import { laneKinds, type LaneAction, type Opening, type SquadOnLane } from '../../lanes'
import type { LeaguesContext } from '../context'
import { entriesTable, matchesTable, matchSubject, teamOf, type Fixture, type StoredSide } from '../records'
import type { Schedule } from '../schedule'
import { isBaker, sideHasBegun } from '../season'
import { hasForfeited, type Attendance } from './attendance'
import { dueIn, teamFor, type Starter, type Team } from './starters'

const pair = z.object({
  matchId: id,
  lane: laneNumber,
  teamIds: z.array(id).min(1).max(2),
  /** For bowling ahead: only these take the lane. */
  memberIds: z.array(id).max(24).optional(),
})
type Pair = z.output<typeof pair>

interface Starting {
  readonly wanted: Pair
  readonly fixture: Fixture
}

/** More would keep a ball on another lane waiting, so they start one at a turn. */
const pairsAtOnce = 2

export function createStart(context: LeaguesContext, schedule: Schedule, attendance: Attendance) {
  const { lanes, read } = context

  function requireTeams(
    fixture: Fixture,
    { teamIds, memberIds }: Pair,
    inUse = attendance.lanesInUse(),
  ): void {
    const { league, sides } = fixture
    for (const teamId of teamIds) {
      const side =
        sides.find((each) => each.teamId === teamId) ??
        refuse('not-found', 'The pairings have changed. Start the night again.')
      const { name } = teamOf(league, teamId)
      if (!attendance.canStart(league.rules, side, inUse))
        refuse('started', `${name} has started already, or has nobody left to bowl.`)
      const due = dueIn(fixture, side)
      if (due.length === 0)
        refuse('no-bowlers', `${name} has no bowlers. Name them under Teams, or mark a forfeit.`)
      if (memberIds && !due.some(({ memberId }) => memberIds.includes(memberId)))
        refuse('no-bowlers', `Tick who of ${name} is bowling.`)
    }
  }

  function seat(action: LaneAction, squad: SquadOnLane, starters: readonly Starter[]): void {
    for (const { entryId, position, regularId, isAbsent } of starters) {
      action.update(entriesTable, entryId, { visitId: squad.visit.id, squadId: squad.id })
      const line = squad.bowlers.find((each) => each.regularId === regularId)
      if (line) lanes.lines.arrange(action, line.id, { position, presence: isAbsent ? 'skipped' : 'here' })
    }
  }

  const onTheSheet = ({ league }: Fixture, { starters }: Team, game: number) =>
    starters
      .filter(({ isAbsent }) => !isAbsent || !isBaker(league.rules, game))
      .map(({ name, regularId, handicap }) => ({ name, regularId, handicap }))

  function openPair(
    action: LaneAction,
    fixture: Fixture,
    teams: readonly Team[],
    lane: number,
    scoring: Opening['scoring'],
    isAlone: boolean,
  ): void {
    const { name: party, rules } = fixture.league
    const crossLanes = rules.changeLanes && !isAlone
    // A team with no opponent still has the pair, so that it changes lanes like the others.
    const squads = [0, 1]
      .map((index) => ({
        lane: isAlone ? lane : lane + index,
        team: teams[index] ?? { name: 'Bye', starters: [], isPart: false },
      }))
      .filter(({ team }) => crossLanes || team.starters.length > 0)
    lanes.open(action, {
      party,
      format: rules.format,
      scoring,
      plannedGames: rules.games,
      framesPerTurn: 1,
      crossLanes,
      squads: squads.map(({ team, ...squad }) => ({
        ...squad,
        team: team.name,
        bowlers: onTheSheet(fixture, team, 0),
        bakerGames: team.isPart ? [] : rules.bakerGames,
      })),
    })
    for (const squad of squads) seat(action, lanes.read.onLane(squad.lane), squad.team.starters)
  }

  /** The empty half of a pair that the other team has started on. */
  function placeKeptOn({ sides }: Fixture, lane: number): SquadOnLane | undefined {
    const here = lanes.read.findOnLane(lane)
    const taken = sides.flatMap(({ entries }) => entries.map(({ squadId }) => squadId))
    const squads = here ? lanes.read.pairOf(here) : []
    return squads.some(({ id }) => taken.includes(id))
      ? squads.find(({ id }) => !taken.includes(id))
      : undefined
  }

  /** A team that comes late joins the game that is on. It was absent from any before. */
  function join(action: LaneAction, fixture: Fixture, kept: SquadOnLane, team: Team): void {
    const { rules } = fixture.league
    const { frameNumber, isGameOver } = lanes.summary(
      lanes.read.pairOf(kept).find(({ id }) => id !== kept.id) ?? kept,
    )
    const fromFrame = rules.late === 'tenths' && !isGameOver ? (frameNumber ?? 1) - 1 : 0
    const game = kept.game.number - 1
    const bowlers = onTheSheet(fixture, team, game)
    for (const bowler of isBaker(rules, game) ? [{ name: team.name, baker: bowlers }] : bowlers)
      lanes.seating.addBowler(action, lanes.read.squad(kept.id), bowler, fromFrame)
    seat(action, lanes.read.onLane(kept.stay.lane), team.starters)
    action.onSquad(kept)
    action.about({ lanes: kept.stay.lane })
  }

  function beginsWith(fixture: Fixture, { teamIds, memberIds }: Pair): boolean {
    const { rules } = fixture.league
    const isWhole = (side: StoredSide): boolean => {
      const due = dueIn(fixture, side)
      const isThere =
        teamIds.includes(side.teamId) && due.every(({ memberId }) => memberIds?.includes(memberId) ?? true)
      return isThere || hasForfeited(rules, side)
    }
    return attendance.isTheNight(fixture) || attendance.beginsEarly(fixture, fixture.sides.every(isWhole))
  }

  /** With nobody to change lanes with, those of one team who bowl ahead keep to the odd lane. */
  const isAheadAlone = (fixture: Fixture, { teamIds }: Pair): boolean =>
    teamIds.length === 1 && !attendance.isTheNight(fixture)

  function startPair(action: LaneAction, fixture: Fixture, wanted: Pair, scoring: Opening['scoring']): void {
    const { week, match, sides } = fixture
    requireTeams(fixture, wanted)
    const teams = sides.map((side) => teamFor(action, fixture, side, wanted))
    const begins = beginsWith(fixture, wanted)
    for (const side of sides) {
      attendance.releaseIdle(action, side)
      schedule.setSide(action, week, side, { open: Number(!begins && !sides.some(sideHasBegun)) })
    }

    const kept = placeKeptOn(fixture, wanted.lane)
    const late = teams.find(({ starters }) => starters.length > 0)
    if (kept && late) join(action, fixture, kept, late)
    else openPair(action, fixture, teams, wanted.lane, scoring, isAheadAlone(fixture, wanted))
    // Bowling ahead on other lanes leaves the night's own lanes as they are.
    if (attendance.isTheNight(fixture) && !match.isMoved)
      action.update(matchesTable, match.id, { lane: wanted.lane })
    action.touch(matchSubject(match.id))
  }

  function fixturesOf(weekId: number, pairs: readonly Pair[]): Starting[] {
    const found = read.week(weekId)
    return pairs.map((wanted) => ({ wanted, fixture: read.fixtureIn(found, wanted.matchId) }))
  }

  /** Refuses now what a later turn would, so that a night is not left half started. */
  function requireStartable(starting: readonly Starting[]): void {
    const inUse = attendance.lanesInUse()
    const taken = new Set<number>()
    for (const { fixture, wanted } of starting) {
      requireTeams(fixture, wanted, inUse)
      if (placeKeptOn(fixture, wanted.lane)) continue
      const isAlone = isAheadAlone(fixture, wanted)
      for (const index of isAlone ? [0] : [0, 1]) {
        const lane = wanted.lane + index
        const teamId = fixture.sides[index]?.teamId ?? 0
        if (!isAlone && !fixture.league.rules.changeLanes && !wanted.teamIds.includes(teamId)) continue
        lanes.seating.requireFree(lane)
        if (taken.has(lane)) refuse('lane-busy', `Lane ${lane} is in use.`)
        taken.add(lane)
      }
    }
  }

  function startAll(starting: readonly Starting[], scoring: Opening['scoring']): void {
    for (const { wanted, fixture } of starting) {
      lanes.act(laneKinds.open, (action) => startPair(action, fixture, wanted, scoring))
      attendance.arrive(fixture)
    }
  }

  /** Each pair is an action of its own, so that Undo on one lane leaves the others alone. */
  return command({
    input: z.object({
      weekId: id,
      scoring: z.enum(['live', 'paper']).default('live'),
      pairs: z
        .array(pair)
        .min(1, 'Tick a team to start.')
        .refine(
          (all) => new Set(all.map(({ matchId }) => matchId)).size === all.length,
          'A match is listed twice.',
        ),
    }),
    access: attendant,
    // Yesterday's undo ends as a lane opens, which for a whole league is too much for one turn.
    prepare: lanes.finalisingPastVisits,
    run({ weekId, scoring, pairs }) {
      const starting = fixturesOf(weekId, pairs)
      if (starting.some(({ fixture, wanted }) => beginsWith(fixture, wanted)))
        attendance.settlePairings(read.week(weekId))
      if (pairs.length <= pairsAtOnce) return startAll(starting, scoring)
      requireStartable(starting)
      for (const each of pairs) {
        context.thenWrite(() => {
          const later = fixturesOf(weekId, [each])
          // Pairs that only bowled ahead may have left the pairings open.
          if (later.some(({ fixture, wanted }) => beginsWith(fixture, wanted)))
            schedule.pairings.settle(read.week(weekId))
          startAll(later, scoring)
        })
      }
    },
  })
}
