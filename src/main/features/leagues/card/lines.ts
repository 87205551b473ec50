import { refuse } from '../../../ipc'
import type { LaneAction, Squad } from '../../lanes'
import type { LeaguesContext } from '../context'
import type { CardRow, CardSide } from '../inputs'
import {
  memberOf,
  teamOf,
  type EntryLine,
  type Fixture,
  type StoredEntry,
  type StoredLeague,
  type StoredSide,
} from '../records'
import { hasScore, isBaker, pending } from '../season'
import { isScore, typedOf } from './typed'

/** One row of a card, on its way to the lines of its squad. */
export interface TypedRow {
  readonly entry: StoredEntry
  readonly row: CardRow
  /** The team has forfeited, or someone else takes this place: once away, they are off the sheet. */
  readonly leaves: boolean
  /** A score that is changed was settled, and is marked as corrected. */
  readonly marksCorrections: boolean
}

const inGame = ({ store }: LeaguesContext, squad: Squad, number: number): Squad => ({
  ...squad,
  game:
    store.get<Squad['game']>('SELECT * FROM games WHERE squadId = ? AND number = ?', squad.id, number) ??
    squad.game,
})

type BakerOrder = { readonly name: string; readonly regularId: number }[]

/** Who shares a team's line in one game. Of two in one position, it is the later one who is there. */
function bakerOrderOn(league: StoredLeague, { rows }: CardSide, game: number): BakerOrder {
  const isShared = (row: CardRow): boolean =>
    rows.some((other) => other !== row && other.position === row.position)
  const there = rows.filter(
    (row) =>
      row.games[game] !== 'absent' &&
      (isShared(row) || row.games.some(isScore) || !row.games.includes('absent')),
  )
  return there
    .filter((row) => row === there.findLast(({ position }) => position === row.position))
    .toSorted((a, b) => a.position - b.position)
    .map(({ memberId }) => memberOf(league, memberId))
    .map(({ name, regularId }) => ({ name, regularId }))
}

/** A substitute enters a line that is still open, and any line of someone whom they have replaced on the card. */
function followLineUp(
  { lanes }: LeaguesContext,
  action: LaneAction,
  league: StoredLeague,
  { rows }: CardSide,
  lineId: number,
  wanted: BakerOrder,
): void {
  const { baker, state } = lanes.read.line(lineId)
  const sharing = (baker ?? []).map(({ regularId }) => regularId)
  const named = rows.map(({ memberId }) => memberOf(league, memberId).regularId)
  const hasNewcomer = wanted.some(({ regularId }) => !sharing.includes(regularId))
  const hasReplaced = sharing.some((regularId) => regularId && !named.includes(regularId))
  if (hasNewcomer && (state !== 'complete' || hasReplaced)) lanes.lines.setBakerOrder(action, lineId, wanted)
}

/** Makes a team's shared lines say what the card says. */
export function writeBakerLines(
  context: LeaguesContext,
  action: LaneAction,
  { league }: Fixture,
  side: StoredSide,
  card: CardSide,
  marksCorrections: boolean,
): void {
  const { lanes } = context
  const squadId = Math.max(0, ...side.entries.map((entry) => entry.squadId ?? 0))
  for (const [game, box] of card.baker.entries()) {
    const play = side.bakerPlays[game] ?? pending
    const baker = bakerOrderOn(league, card, game)
    const existing = side.bakerLines[game]
    if (existing && baker.length > 0) followLineUp(context, action, league, card, existing.id, baker)
    if (box === typedOf(play)) continue
    if (baker.length === 0)
      refuse('no-bowlers', `Nobody of ${teamOf(league, side.teamId).name} is there for game ${game + 1}.`)
    const line =
      existing ??
      lanes.read.line(
        lanes.seating.addBowler(action, inGame(context, lanes.read.squad(squadId), game + 1), {
          name: teamOf(league, side.teamId).name,
          baker,
        }),
      )
    lanes.lines.setTotal(action, line, isScore(box) ? box : null, hasScore(play) && marksCorrections)
  }
}

/** Makes a bowler's lines say what the card says. A score that is not changed keeps its balls. */
export function writeLines(
  context: LeaguesContext,
  action: LaneAction,
  { league, match, sides }: Fixture,
  squad: Squad,
  typedRow: TypedRow,
): void {
  const { lanes } = context
  const { entry, row, leaves, marksCorrections } = typedRow
  const { name, regularId } = memberOf(league, entry.memberId)
  let bowlerNo = entry.lines.find(Boolean)?.bowlerNo

  function addLine(number: number): Pick<EntryLine, 'id' | 'format'> {
    const line = lanes.read.line(
      lanes.seating.addBowler(action, inGame(context, squad, number), { name, regularId }),
    )
    bowlerNo ??= line.bowlerNo
    const isOnTheNight = squad.visit.businessDay === match.day
    const lane =
      line.lane ??
      (isOnTheNight ? match.lane + sides.findIndex(({ teamId }) => teamId === entry.teamId) : null)
    lanes.lines.arrange(action, line.id, { bowlerNo, lane })
    return line
  }

  for (const [game, box] of row.games.slice(0, squad.game.number).entries()) {
    if (isBaker(league.rules, game)) continue
    const play = entry.plays[game] ?? pending
    const existing = entry.lines[game]
    if (existing) lanes.lines.arrange(action, existing.id, { position: row.position })
    if (hasScore(play) ? box === typedOf(play) : existing?.hidden && box === null) continue

    const isStillToBowl = row.games.slice(game).some((later) => later !== 'absent')
    const isOffTheSheet =
      box === 'absent' && (isStillToBowl ? game + 1 < squad.game.number && !existing : leaves)
    if (isOffTheSheet && !hasScore(play) && !existing?.hidden) {
      if (existing) lanes.lines.withdraw(action, existing)
      continue
    }

    const line = existing ?? addLine(game + 1)
    lanes.lines.arrange(action, line.id, {
      position: row.position,
      presence: box === 'absent' ? 'skipped' : 'here',
    })
    if (isScore(box) || hasScore(play) || existing?.hidden)
      lanes.lines.setTotal(action, line, isScore(box) ? box : null, hasScore(play) && marksCorrections)
  }
}
