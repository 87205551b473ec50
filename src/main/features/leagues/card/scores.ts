import { refuse } from '../../../ipc'
import type { LaneAction, Squad, Visit } from '../../lanes'
import type { LeaguesContext } from '../context'
import type { CardRow, CardSide, Typed } from '../inputs'
import { entriesTable, sideOf, teamOf, type Fixture, type StoredEntry } from '../records'
import { isBaker, pending } from '../season'
import type { WalkIns } from './line-up'
import { writeBakerLines, writeLines } from './lines'
import { isScore, typedOf } from './typed'

/** A row of the card with its stored entry. */
interface Seat {
  readonly card: CardSide
  readonly row: CardRow
  readonly entry: StoredEntry
  /** Their own boxes, and the team's in a Baker game. */
  readonly boxes: readonly Typed[]
}

const seatsOf = ({ league, week }: Fixture, cards: readonly CardSide[]): Seat[] =>
  cards.flatMap((card) =>
    card.rows.flatMap((row) => {
      const boxes = row.games.map((box, game) =>
        isBaker(league.rules, game) ? (card.baker[game] ?? null) : box,
      )
      return sideOf(week, card.teamId)
        .entries.filter(({ memberId }) => memberId === row.memberId)
        .map((entry) => ({ card, row, entry, boxes }))
    }),
  )

const leavesTheLane = ({ forfeit, bowlsOn }: CardSide): boolean => forfeit && !bowlsOn

/** Takes a card's totals to the lines of its squads. */
export function createScores(context: LeaguesContext) {
  const { lanes, read, today } = context

  const squadsOf = (entries: readonly StoredEntry[]): Squad[] =>
    [...new Set(entries.flatMap(({ squadId }) => squadId ?? []))].map((squadId) => lanes.read.squad(squadId))

  /** Someone new joins their team on its lane, unless that is only a pre-bowl. Scores with no lane get a visit of their own. */
  function seatNewcomers(
    action: LaneAction,
    fixture: Fixture,
    cards: readonly CardSide[],
    known: ReadonlyMap<number, Squad[]>,
    walkIns: WalkIns,
  ): void {
    const { league, match, week } = fixture
    const day = match.day < today() ? match.day : today()
    const { format, games: plannedGames } = league.rules
    const options = { party: league.name, format, scoring: 'paper', plannedGames, framesPerTurn: 1 } as const
    let visit: Visit | undefined
    for (const card of cards) {
      const own = (known.get(card.teamId) ?? []).filter(
        ({ stay }) => !stay || !sideOf(week, card.teamId).isOpen,
      )
      let squad = own.find(({ stay }) => stay) ?? own.find((each) => each.visit.businessDay === day)
      for (const { entry, boxes } of seatsOf(fixture, [card]).filter((seat) => seat.entry.squadId === null)) {
        const walkedInto = walkIns.get(entry.memberId)
        if (!walkedInto && !squad?.stay && !boxes.some(isScore)) continue
        if (!walkedInto && !squad) {
          visit ??= lanes.seating.addVisit(action, options, day)
          squad = lanes.seating.addSquad(action, visit, null, [], { team: teamOf(league, card.teamId).name })
        }
        const seated = walkedInto ? lanes.read.squad(walkedInto) : squad
        action.update(entriesTable, entry.id, { visitId: seated?.visit.id, squadId: seated?.id })
      }
    }
  }

  /** A squad on a lane moves on only as far as the scores go, and never past a game that is open. */
  function addGames(action: LaneAction, { league }: Fixture, squad: Squad, seats: readonly Seat[]): void {
    const pair = squad.stay ? lanes.read.pairOf({ ...squad, stay: squad.stay }) : [squad]
    const rows = seats
      .filter(({ entry, card }) => !leavesTheLane(card) && pair.some((each) => each.id === entry.squadId))
      .map(({ boxes }) => boxes)
    const wanted = squad.stay
      ? Math.max(0, ...rows.map((boxes) => boxes.findLastIndex(isScore) + 1))
      : league.rules.games
    const current = lanes.read.squad(squad.id).game.number
    const leavesOpen =
      wanted > current && rows.some((boxes) => boxes.slice(current - 1, wanted - 1).includes(null))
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
    seated: Fixture,
    cards: readonly CardSide[],
    walkIns: WalkIns,
    marksCorrections: boolean,
  ): void {
    const seats = seatsOf(seated, cards)
    for (const squad of squadsOf(seats.map(({ entry }) => entry))) addGames(action, seated, squad, seats)

    const fixture = read.again(seated)
    for (const { card, row, entry } of seatsOf(fixture, cards)) {
      if (entry.squadId === null) continue
      const squad = lanes.read.squad(entry.squadId)
      const isShared = card.rows.some((other) => other !== row && other.position === row.position)
      const isSentOff = leavesTheLane(card) && squad.stay !== null
      const games = row.games.map((box, game) => {
        const play = entry.plays[game] ?? pending
        // A walk-in keeps what they bowled before they were put on the card.
        if (box === null && walkIns.has(row.memberId)) return typedOf(play)
        return isSentOff && play.kind !== 'bowling' ? (box ?? 'absent') : box
      })
      const typedRow = { entry, row: { ...row, games }, leaves: isSentOff || isShared, marksCorrections }
      writeLines(context, action, fixture, squad, typedRow)
    }
    for (const card of cards)
      writeBakerLines(context, action, fixture, sideOf(fixture.week, card.teamId), card, marksCorrections)
  }

  return { squadsOf, seatNewcomers, writeScores }
}
