import { refuse } from '../../../ipc'
import { formats, perfectScore } from '../../../scoring'
import type { CardRow, CardSide, Typed } from '../inputs'
import { memberOf, type StoredLeague, type StoredSide } from '../reading'
import { rosterEntries, type Play } from '../season'

export const isScore = (box: Typed | undefined): box is number => typeof box === 'number'

/** A play as the card shows it. A game that is still being bowled has nothing to show. */
export function typedOf({ kind, pins }: Play): Typed {
  if (kind === 'bowled' || kind === 'partial') return pins
  return kind === 'absent' ? kind : null
}

/** One team's card as it stands. */
export function cardOf(
  { rules, members }: StoredLeague,
  teamId: number,
  side: StoredSide | undefined,
): CardSide {
  const entries = side?.entries.length ? side.entries : rosterEntries(rules, members, teamId)
  return {
    teamId,
    forfeit: side?.forfeit ?? false,
    rows: entries.map(({ position, memberId, plays }) => ({ position, memberId, games: plays.map(typedOf) })),
  }
}

/** Refuses a card that could not have been bowled. */
export function checkCard(league: StoredLeague, sides: readonly CardSide[]): void {
  const { games, teamSize, format } = league.rules
  const best = perfectScore(formats[format])
  const nameOf = ({ memberId }: CardRow): string => memberOf(league, memberId).name
  const seen = new Set<number>()
  for (const { rows, forfeit, teamId } of sides) {
    if (rows.length === 0 && !forfeit) {
      refuse(
        'no-bowlers',
        `${league.teams.find(({ id }) => id === teamId)?.name} has no bowlers. Name one, or mark a forfeit.`,
      )
    }
    for (const row of rows) {
      const name = nameOf(row)
      if (seen.has(row.memberId)) refuse('listed-twice', `${name} is on the card twice.`)
      seen.add(row.memberId)
      if (row.position > teamSize || row.games.length !== games)
        refuse('bad-input', `This league has teams of ${teamSize} and ${games} games.`)
      for (const [game, box] of row.games.entries()) {
        if (!isScore(box)) continue
        if (box > best)
          refuse('invalid-total', `${name}, game ${game + 1}: ${box} is more than a perfect ${best}.`)
        const other = rows.find(
          (each) => each !== row && each.position === row.position && isScore(each.games[game]),
        )
        if (other)
          refuse(
            'listed-twice',
            `${name} and ${nameOf(other)} share a place, so only one can bowl game ${game + 1}.`,
          )
      }
    }
  }
}
