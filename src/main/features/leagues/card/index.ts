import { z } from 'zod'
import { id } from '../../../../shared/inputs'
import { attendant, command, refuse } from '../../../ipc'
import { laneKinds, type LaneAction, type Squad, type Visit } from '../../lanes'
import type { LeaguesContext } from '../context'
import { cardSide, type CardRow, type CardSide } from '../inputs'
import { kinds } from '../kinds'
import type { Fixture, StoredEntry, StoredSide } from '../reading'
import { entriesTable, matchesTable, matchSubject } from '../rows'
import type { Schedule } from '../schedule'
import { matchScorer } from '../season'
import { lossesIn, writeLineUp } from './line-up'
import { writeLines } from './lines'
import { checkCard, isScore } from './typed'

/** A row of the card with its stored entry. */
interface Seat {
  readonly card: CardSide
  readonly row: CardRow
  readonly entry: StoredEntry
}

const sideOf = ({ match }: Fixture, { teamId }: CardSide): StoredSide =>
  match.sides.find((side) => side.teamId === teamId) ??
  refuse('not-found', 'The pairings have changed. Open the card again.')

const seatsOf = (fixture: Fixture, cards: readonly CardSide[]): Seat[] =>
  cards.flatMap((card) =>
    card.rows.flatMap((row) =>
      sideOf(fixture, card)
        .entries.filter(({ memberId }) => memberId === row.memberId)
        .map((entry) => ({ card, row, entry })),
    ),
  )

/** A match's card: line-ups, forfeits and totals, before the night, during it or weeks later. */
export function createCard(context: LeaguesContext, schedule: Schedule) {
  const { lanes, read, today, ask } = context

  const squadsOf = (entries: readonly StoredEntry[]): Squad[] =>
    [...new Set(entries.flatMap(({ squadId }) => squadId ?? []))].map(lanes.read.squad)

  /** Someone new joins their team on its lane. Scores with no lane get a visit of their own. */
  function seatNewcomers(
    action: LaneAction,
    fixture: Fixture,
    cards: readonly CardSide[],
    known: ReadonlyMap<number, Squad[]>,
  ): void {
    const { name: party, rules, teams } = fixture.league
    const day = fixture.week.day < today() ? fixture.week.day : today()
    const options = {
      party,
      format: rules.format,
      scoring: 'paper',
      plannedGames: rules.games,
      framesPerTurn: 1,
    } as const
    let visit: Visit | undefined
    for (const card of cards) {
      const own = known.get(card.teamId) ?? []
      let squad = own.find(({ stay }) => stay) ?? own.find((each) => each.visit.businessDay === day)
      for (const { row, entry } of seatsOf(fixture, [card])) {
        if (entry.squadId !== null || !(squad?.stay || row.games.some(isScore))) continue
        if (!squad) {
          visit ??= lanes.seating.addVisit(action, options, day)
          squad = lanes.seating.addSquad(action, visit, null, [], {
            team: teams.find((team) => team.id === card.teamId)?.name,
          })
        }
        action.update(entriesTable, entry.id, { visitId: squad.visit.id, squadId: squad.id })
      }
    }
  }

  /** A squad on a lane moves on only as far as the scores go, and never past a game that is open. */
  function addGames(action: LaneAction, { league }: Fixture, squad: Squad, seats: readonly Seat[]): void {
    const pair = squad.stay ? lanes.read.pairOf({ ...squad, stay: squad.stay }) : [squad]
    const rows = seats
      .filter(({ entry, card }) => !card.forfeit && pair.some((each) => each.id === entry.squadId))
      .map(({ row }) => row)
    const wanted = squad.stay
      ? Math.max(0, ...rows.map(({ games }) => games.findLastIndex(isScore) + 1))
      : league.rules.games
    const current = lanes.read.squad(squad.id).game.number
    const leavesOpen =
      wanted > current && rows.some(({ games }) => games.slice(current - 1, wanted - 1).includes(null))
    if (squad.stay && squad.visit.scoring === 'live' && leavesOpen) {
      refuse(
        'game-open',
        `Lane ${squad.stay.lane} is still on game ${current}. Type the later games once it gets to them.`,
      )
    }
    for (const each of pair) {
      while (lanes.read.squad(each.id).game.number < wanted)
        lanes.seating.addGame(action, lanes.read.squad(each.id))
    }
  }

  function writeScores(
    action: LaneAction,
    matchId: number,
    cards: readonly CardSide[],
    marksCorrections: boolean,
  ): void {
    const seated = read.fixtureAlone(matchId)
    const seats = seatsOf(seated, cards)
    for (const squad of squadsOf(seats.map(({ entry }) => entry))) addGames(action, seated, squad, seats)

    const fixture = read.fixtureAlone(matchId)
    for (const { card, row, entry } of seatsOf(fixture, cards)) {
      if (entry.squadId === null) continue
      const isShared = card.rows.some((other) => other !== row && other.position === row.position)
      const games = card.forfeit
        ? row.games.map((box, game) => (entry.plays[game]?.kind === 'bowling' ? box : (box ?? 'absent')))
        : row.games
      const typedRow = { entry, row: { ...row, games }, leaves: card.forfeit || isShared, marksCorrections }
      writeLines(context, action, fixture, lanes.read.squad(entry.squadId), typedRow)
    }
  }

  /** The handicap on a line is only for its sheet to show. A new bowler's comes from the scores just typed. */
  function noteHandicaps(action: LaneAction, { league, match, weekIndex }: Fixture): void {
    const rows = matchScorer(league)(match, weekIndex).sides.flatMap((side) => side.rows)
    for (const { memberId, lines } of match.sides.flatMap(({ entries }) => entries)) {
      const handicap = rows.find((row) => row.memberId === memberId)?.handicap ?? 0
      for (const line of lines) if (line) lanes.lines.arrange(action, line.id, { handicap })
    }
  }

  function save(fixture: Fixture, cards: readonly CardSide[]): void {
    const { league, match, week, weekIndex } = fixture
    const losses = cards.map((card) => lossesIn(league, sideOf(fixture, card), card))
    const overwrites = losses.some(({ overwritten }) => overwritten.length > 0)
    const isCorrection = overwrites || matchScorer(league)(match, weekIndex).isComplete
    const known = new Map(cards.map((card) => [card.teamId, squadsOf(sideOf(fixture, card).entries)]))
    const squads = [...known.values()].flat()
    const isEarlier = ({ visit }: Squad): boolean => visit.businessDay < today()
    const isPast = isCorrection && week.day < today() && squads.every(isEarlier)
    const warnings = losses.flatMap((each) => each.warnings)
    if (warnings.length > 0) ask({ code: 'needs-review', message: warnings.join('\n'), detail: { warnings } })

    lanes.act(overwrites ? laneKinds.correction : isPast ? kinds.pastCard : kinds.card, (action) => {
      action.touch(matchSubject(match.id))
      for (const card of cards) {
        const side = sideOf(fixture, card)
        action.update(matchesTable, match.id, {
          [side === match.sides[0] ? 'oddForfeit' : 'evenForfeit']: Number(card.forfeit),
        })
        writeLineUp(context, action, league, match.id, side, card)
      }
      seatNewcomers(action, read.fixtureAlone(match.id), cards, known)
      writeScores(action, match.id, cards, !squads.some(({ stay }) => stay))
      noteHandicaps(action, read.fixtureAlone(match.id))
      for (const squad of squads) action.onSquad(squad)
      action.about({
        nameId: league.nameId,
        leagueId: league.id,
        weekNumber: week.number,
        isCorrection: Number(isCorrection),
      })
    })
  }

  return {
    saveCard: command({
      input: z.object({ matchId: id, sides: z.array(cardSide).min(1).max(2) }),
      access: attendant,
      run({ matchId, sides }) {
        schedule.settlePositions(read.fixture(matchId))
        const fixture = read.fixture(matchId)
        const teamIds = fixture.match.sides.flatMap(({ teamId }) => teamId ?? [])
        if (`${sides.map(({ teamId }) => teamId)}` !== `${teamIds}`)
          refuse('not-found', 'The pairings have changed. Open the card again.')
        checkCard(fixture.league, sides)
        save(fixture, sides)
      },
    }),
  }
}
