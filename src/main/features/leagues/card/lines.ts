import type { LaneAction, Squad } from '../../lanes'
import type { LeaguesContext } from '../context'
import type { CardRow } from '../inputs'
import type { EntryLine } from '../plays'
import { memberOf, type Fixture, type StoredEntry } from '../reading'
import { hasScore, pending } from '../season'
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

/** Makes a bowler's lines say what the card says. A score that is not changed keeps its balls. */
export function writeLines(
  { store, lanes }: LeaguesContext,
  action: LaneAction,
  { league, match, week }: Fixture,
  squad: Squad,
  typedRow: TypedRow,
): void {
  const { entry, row, leaves, marksCorrections } = typedRow
  const { name, regularId } = memberOf(league, entry.memberId)
  let bowlerNo = entry.lines.find(Boolean)?.bowlerNo

  function addLine(number: number): Pick<EntryLine, 'id' | 'format'> {
    const game =
      store.get<Squad['game']>('SELECT * FROM games WHERE squadId = ? AND number = ?', squad.id, number) ??
      squad.game
    const line = lanes.read.line(lanes.seating.addBowler(action, { ...squad, game }, { name, regularId }))
    bowlerNo ??= line.bowlerNo
    const isOnTheNight = squad.visit.businessDay === week.day
    const lane =
      line.lane ??
      (isOnTheNight ? match.lane + match.sides.findIndex(({ teamId }) => teamId === entry.teamId) : null)
    lanes.lines.arrange(action, line.id, { bowlerNo, lane })
    return line
  }

  for (const [game, box] of row.games.slice(0, squad.game.number).entries()) {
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
