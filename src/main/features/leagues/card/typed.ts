import { refuse } from '../../../ipc'
import { formats, perfectScore } from '../../../scoring'
import type { CardRow, CardSide, Typed } from '../inputs'
import { memberOf, teamOf, type Fixture, type StoredLeague, type StoredSide } from '../records'
import { isBaker, pending, pointsAtStake, rosterEntries, type Play, type Rules } from '../season'

export const isScore = (box: Typed | undefined): box is number => typeof box === 'number'

/** A play as the card shows it. A game that is still being bowled has nothing to show. */
export function typedOf({ kind, pins }: Play): Typed {
  if (kind === 'bowled' || kind === 'partial') return pins
  return kind === 'absent' ? kind : null
}

export const forfeitedOn = ({ games }: Rules, { forfeit, forfeitedGames }: CardSide): number[] =>
  [...Array(games).keys()].filter((game) => forfeit || forfeitedGames.includes(game))

/** One team's card as it stands. Being sent off the lane by a forfeit is not being absent, and goes with it. */
export function cardOf({ rules, members }: StoredLeague, side: StoredSide): CardSide {
  const { teamId, forfeitedGames } = side
  const entries = side.entries.length > 0 ? side.entries : rosterEntries(rules, members, teamId)
  const forfeit = forfeitedGames.length === rules.games
  const bowlsOn =
    forfeit &&
    side.entries.some(({ lines }) => lines.some((line) => line?.presence === 'here' && !line.hidden))
  const boxOf = (play: Play, game: number): Typed =>
    isBaker(rules, game) || (forfeit && !bowlsOn && play.kind === 'absent') ? null : typedOf(play)
  return {
    teamId,
    forfeit,
    bowlsOn,
    forfeitedGames: forfeit ? [] : [...forfeitedGames],
    points: side.pointsByHand,
    baker: Array.from({ length: rules.games }, (_, game) => typedOf(side.bakerPlays[game] ?? pending)),
    rows: entries.map(({ position, memberId, plays, handicapByHand }) => ({
      position,
      memberId,
      games: plays.map(boxOf),
      handicap: handicapByHand,
    })),
  }
}

/** Nobody bowls the same game in two matches that are on at once. A pre-bowl leaves them free on the night. */
function requireInOnePlace({ league, week, match, sides }: Fixture, card: CardSide, row: CardRow): void {
  const was = sides
    .find(({ teamId }) => teamId === card.teamId)
    ?.entries.find(({ memberId }) => memberId === row.memberId)
  const isTakenUp = (game: number): boolean =>
    row.games[game] !== 'absent' &&
    !isBaker(league.rules, game) &&
    (was?.plays[game]?.kind ?? 'absent') === 'absent'
  for (const side of week.sides.values()) {
    const there = side.entries.find(({ memberId }) => memberId === row.memberId)
    if (!there || sides.includes(side) || side.forfeitedGames.length === league.rules.games) continue
    const other = week.matches.find(({ teamIds }) => teamIds.includes(side.teamId)) ?? match
    const isAtOnce = other.day === match.day && other.startMinute === match.startMinute
    if (!isAtOnce || (there.bowledOn ?? other.day) < other.day) continue
    if (there.plays.some(({ kind }, game) => kind !== 'absent' && isTakenUp(game))) {
      const { name } = memberOf(league, row.memberId)
      refuse(
        'listed-twice',
        `${name} bowls for ${teamOf(league, side.teamId).name} in week ${week.number}, and cannot be in two matches at once.`,
      )
    }
  }
}

function checkTeam(league: StoredLeague, card: CardSide): void {
  const { rules } = league
  const { name } = teamOf(league, card.teamId)
  const [best, stake] = [perfectScore(formats[rules.format]), pointsAtStake(rules)]
  if (card.rows.length === 0 && !card.forfeit)
    refuse('no-bowlers', `${name} has no bowlers. Name one, or mark a forfeit.`)
  if ((card.points?.value ?? 0) > stake)
    refuse('bad-input', `${name} cannot win more than the match’s ${stake} points.`)
  for (const [game, box] of card.baker.entries()) {
    if (box === null) continue
    if (!isBaker(rules, game)) refuse('bad-input', `Game ${game + 1} is not a Baker game.`)
    if (!isScore(box) || box > best)
      refuse(
        'invalid-total',
        `${name}, game ${game + 1}: a Baker game is a score from 0 to ${best}, or is forfeited.`,
      )
  }
}

/** Refuses a card that could not have been bowled. */
export function checkCard(fixture: Fixture, cards: readonly CardSide[]): void {
  const { league } = fixture
  const { games, teamSize, format } = league.rules
  const best = perfectScore(formats[format])
  const nameOf = ({ memberId }: CardRow): string => memberOf(league, memberId).name
  const seen = new Set<number>()
  for (const card of cards) {
    const { rows } = card
    checkTeam(league, card)
    for (const row of rows) {
      const name = nameOf(row)
      if (seen.has(row.memberId)) refuse('listed-twice', `${name} is on the card twice.`)
      seen.add(row.memberId)
      if (row.position > teamSize || row.games.length !== games)
        refuse('bad-input', `This league has teams of ${teamSize} and ${games} games.`)
      if (!card.forfeit) requireInOnePlace(fixture, card, row)
      for (const [game, box] of row.games.entries()) {
        if (!isScore(box)) continue
        if (isBaker(league.rules, game))
          refuse('bad-input', `Game ${game + 1} is a Baker game, with one score for the team.`)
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
