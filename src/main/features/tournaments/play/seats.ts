import { refuse } from '../../../ipc'
import type { LaneAction, NewBowler, Squad, Visit } from '../../lanes'
import type { Context } from '../context'
import type { StoredEntry, StoredTournament } from '../reading'
import { gamesIn, handicapOf, isBaker, placesOf, qualifying } from '../results'
import { seatsTable } from '../rows'

// Putting entries on score sheets, which is what ties lines to a tournament.

function rowsOf({ rules }: StoredTournament, entry: StoredEntry, round: number): NewBowler[] {
  const own = entry.bowlers.map((bowler) => ({
    name: bowler.name,
    regularId: bowler.regularId,
    handicap: handicapOf(rules, bowler),
  }))
  if (!isBaker(rules, round)) return own
  // A line's name is not its bowlers', so that it outlasts their renaming or erasing.
  return [{ name: entry.team ?? '', baker: own, handicap: placesOf(rules, entry, round)[0]?.handicap }]
}

/** The sheet that these entries belong on: the one that their shift or round has today, or a new one. */
export function visitFor(
  { lanes, settings }: Context,
  action: LaneAction,
  tournament: StoredTournament,
  {
    round,
    shift,
    scoring,
    day = settings.today(),
  }: { round: number; shift: number; scoring: Visit['scoring']; day?: string },
): Visit {
  const { name, rules, entries } = tournament
  const visitIds = entries
    .filter((entry) => round !== qualifying || entry.shift === shift)
    .flatMap(({ plays }) => plays.flatMap((play) => (play.round === round ? play.visitId : [])))
  const visits = [...new Set(visitIds)].map(lanes.read.visit)
  const options = {
    party: name,
    format: rules.format,
    scoring,
    plannedGames: gamesIn(rules, round),
    framesPerTurn: 1 as const,
  }
  return (
    visits.find((visit) => visit.scoring === scoring && visit.businessDay === day) ??
    lanes.seating.addVisit(action, options, day)
  )
}

/** Gives an entry the rows that it lacks, in each game of a squad. */
export function seat(
  { store, lanes }: Context,
  action: LaneAction,
  tournament: StoredTournament,
  entry: StoredEntry,
  round: number,
  squadId: number,
): void {
  let squad: Squad | undefined = lanes.read.squad(squadId)
  const visitId = squad.visit.id
  // A blank row that was taken off its lane leaves a seat behind, whose number the next bowler would get.
  const emptySeats = store.all<{ id: number }>(
    `SELECT id FROM tournamentSeats AS seats WHERE (visitId = ? AND bowlerNo >= ? OR entryId = ?)
       AND NOT EXISTS (SELECT 1 FROM lines WHERE visitId = seats.visitId AND bowlerNo = seats.bowlerNo)`,
    visitId,
    lanes.seating.nextBowlerNo(visitId),
    entry.id,
  )
  for (const { id } of emptySeats) action.remove(seatsTable, id)
  for (const [place, row] of rowsOf(tournament, entry, round).entries()) {
    if (entry.plays.some((play) => play.round === round && play.place === place)) continue
    const bowlerNo = lanes.seating.nextBowlerNo(visitId)
    lanes.seating.addToEveryGame(action, squad ?? lanes.read.squad(squadId), row)
    squad = undefined
    action.insert(seatsTable, { entryId: entry.id, round, place, visitId, bowlerNo })
  }
}

/** The line for one game of a seated entry, which is added if the sheet has not got that far. */
export function lineFor(
  context: Context,
  action: LaneAction,
  tournament: StoredTournament,
  entry: StoredEntry,
  { round, place, game }: { round: number; place: number; game: number },
): number {
  const { store, lanes } = context
  const latest = entry.plays.findLast((play) => play.round === round && play.place === place)
  if (!latest) throw new Error('An entry is seated before it is given a line')
  const { bowlerNo } = lanes.read.line(latest.lineId)

  let squad = lanes.read.squad(latest.squadId)
  while (squad.game.number <= game) {
    if (squad.stay && squad.visit.scoring === 'live' && !isGameDone(squad)) {
      refuse(
        'still-bowling',
        `Lane ${squad.stay.lane} has not finished game ${squad.game.number}, so ${entry.name} has no game ${game + 1} yet.`,
      )
    }
    lanes.seating.addGame(action, squad)
    squad = lanes.read.squad(squad.id)
  }
  const wanted = store.get<Squad['game']>(
    'SELECT * FROM games WHERE squadId = ? AND number = ?',
    squad.id,
    game + 1,
  )
  if (!wanted) refuse('not-found', `${entry.name}’s sheet has no game ${game + 1}.`)
  const existing = store.get<{ id: number }>(
    'SELECT id FROM lines WHERE gameId = ? AND bowlerNo = ?',
    wanted.id,
    bowlerNo,
  )
  if (existing) return existing.id
  const lineId = lanes.seating.addBowler(
    action,
    { ...squad, game: wanted },
    rowsOf(tournament, entry, round)[place] ?? { name: '' },
  )
  lanes.lines.arrange(action, lineId, { bowlerNo })
  return lineId
}

export const isGameDone = ({ bowlers }: Squad): boolean =>
  bowlers.every(({ state, presence }) => state === 'complete' || presence === 'left')

/** A handicap is one figure, on the lane, in the history and in the standings. */
export function keepHandicaps(
  { lanes }: Context,
  action: LaneAction,
  { rules, entries }: StoredTournament,
): void {
  for (const entry of entries) {
    for (const { lineId, round, place } of entry.plays) {
      lanes.lines.arrange(action, lineId, { handicap: placesOf(rules, entry, round)[place]?.handicap })
    }
  }
}
