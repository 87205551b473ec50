import { z } from 'zod'
import { id } from '../../../../shared/inputs'
import { attendant, command, refuse } from '../../../ipc'
import type { ActionKind } from '../../../store'
import { laneKinds, type Squad } from '../../lanes'
import type { LeaguesContext } from '../context'
import { cardSide, type CardSide } from '../inputs'
import { kinds } from '../kinds'
import type { Attendance } from '../night'
import { staleHandicaps } from '../policies/one-handicap'
import { bitsOf, matchSubject, resultOf, sideOf, teamOf, type Fixture } from '../records'
import type { Schedule } from '../schedule'
import { hasScore, isBaker, sideHasBegun } from '../season'
import { lossesIn, writeLineUp, type WalkIns } from './line-up'
import { createScores } from './scores'
import { cardOf, checkCard, forfeitedOn, isScore, typedOf } from './typed'

export { cardOf } from './typed'

/** What a card holds beyond a line-up. */
const resultsOn = ({ forfeit, forfeitedGames, points, baker, rows }: CardSide): string[] => [
  ...(forfeit || forfeitedGames.length > 0 ? ['forfeit'] : []),
  ...(points ? ['points'] : []),
  ...[{ memberId: 0, games: baker }, ...rows].flatMap(({ memberId, games }) =>
    games.flatMap((box, game) => (isScore(box) ? `${memberId} ${game}` : [])),
  ),
]

const byHandOn = ({ points, rows }: CardSide): string =>
  JSON.stringify([points, rows.flatMap(({ memberId, handicap }) => (handicap ? [memberId, handicap] : []))])

/** A match's card: line-ups, forfeits and totals, before the night, during it or weeks later. */
export function createCard(context: LeaguesContext, schedule: Schedule, attendance: Attendance) {
  const { lanes, read, today, ask } = context
  const { squadsOf, seatNewcomers, writeScores } = createScores(context)

  function walkInsOn({ league, sides }: Fixture, squads: readonly Squad[]): WalkIns {
    const named = sides.flatMap(({ entries }) => entries.map(({ memberId }) => memberId))
    return new Map(
      squads.flatMap((squad) =>
        squad.bowlers.flatMap(({ regularId, hidden }) => {
          const member = league.members.find((each) => each.regularId === regularId)
          return member && !hidden && !named.includes(member.id) ? [[member.id, squad.id] as const] : []
        }),
      ),
    )
  }

  /** A match begins with its first result on the night, and is open again once it has none. */
  function isBegunBy(fixture: Fixture, cards: readonly CardSide[]): boolean {
    const { league, week, sides } = fixture
    const isInPlay = sides.some(({ entries }) =>
      entries.some(({ plays }) => plays.some(({ kind }) => kind === 'bowling')),
    )
    const hasResults = cards.some((card) => resultsOn(card).length > 0)
    if (sides.some(sideHasBegun)) return hasResults || isInPlay || attendance.laneOf(sides) !== null
    const isFull = ({ forfeit, forfeitedGames, baker, rows }: CardSide): boolean =>
      [...Array(league.rules.games).keys()].every((game) => {
        if (forfeit || forfeitedGames.includes(game)) return true
        return isBaker(league.rules, game)
          ? isScore(baker[game])
          : rows.every(({ games }) => games[game] !== null)
      })
    const isWhole = hasResults && cards.every(isFull)
    if (!attendance.isTheNight(fixture)) {
      const hasScores = cards.some(({ baker, rows }) =>
        [baker, ...rows.map(({ games }) => games)].flat().some(isScore),
      )
      return attendance.beginsEarly(fixture, isWhole && hasScores)
    }
    const isNew = (card: CardSide): boolean => {
      const known = resultsOn(cardOf(league, sideOf(week, card.teamId)))
      return resultsOn(card).some((result) => !known.includes(result))
    }
    return isWhole || cards.some(isNew)
  }

  /** Warns of what the card would lose, and answers with whether it overwrites a score. */
  function overwrites({ league, week }: Fixture, cards: readonly CardSide[], walkIns: WalkIns): boolean {
    const losses = cards.map((card) => lossesIn(league, sideOf(week, card.teamId), card, walkIns))
    const shared = cards.flatMap((card) => {
      const { bakerPlays, bakerLines } = sideOf(week, card.teamId)
      const retyped = [...card.baker.entries()].filter(([game, box]) => {
        const play = bakerPlays[game]
        return play && hasScore(play) && box !== typedOf(play)
      })
      const { name } = teamOf(league, card.teamId)
      return retyped.map(([game]) =>
        bakerLines[game]?.balls ? [`${name}’s game ${game + 1} loses its frames.`] : [],
      )
    })
    const warnings = [...losses.flatMap((each) => each.warnings), ...shared.flat()]
    if (warnings.length > 0) ask({ code: 'needs-review', message: warnings.join('\n'), detail: { warnings } })
    return shared.length > 0 || losses.some(({ overwritten }) => overwritten.length > 0)
  }

  function save(fixture: Fixture, cards: readonly CardSide[]): void {
    const { league, match, week, sides } = fixture
    const known = new Map(sides.map(({ teamId, entries }) => [teamId, squadsOf(entries)]))
    const squads = [...known.values()].flat()
    const walkIns = walkInsOn(fixture, squads)
    const isOverwriting = overwrites(fixture, cards, walkIns)
    const isCorrection = isOverwriting || (sides.some(sideHasBegun) && resultOf(fixture).isComplete)
    const isPast =
      isCorrection && match.day < today() && squads.every(({ visit }) => visit.businessDay < today())
    const isByHand = cards.some(
      (card) => byHandOn(card) !== byHandOn(cardOf(league, sideOf(week, card.teamId))),
    )
    const usualKind: ActionKind = isOverwriting ? laneKinds.correction : isPast ? kinds.pastCard : kinds.card
    const isBegun = isBegunBy(fixture, cards)
    if (isBegun) attendance.settlePairings(fixture)

    lanes.act(isByHand ? kinds.byHand : usualKind, (action) => {
      action.touch(matchSubject(match.id))
      for (const side of sides) attendance.releaseIdle(action, side)
      const released = read.again(fixture)
      for (const card of cards) {
        const side = sideOf(released.week, card.teamId)
        schedule.setSide(action, week, side, {
          open: Number(!isBegun),
          forfeits: bitsOf(forfeitedOn(league.rules, card)),
          pointsByHand: card.points?.value ?? null,
          reason: card.points?.reason ?? '',
        })
        writeLineUp(context, action, released, side, card, walkIns)
      }
      seatNewcomers(action, read.again(fixture), cards, known, walkIns)
      writeScores(action, read.again(fixture), cards, walkIns, !squads.some(({ stay }) => stay))
      // Within the action, so that undoing it finds each line as it left it.
      const saved = read.again(fixture)
      for (const { lineId, handicap } of staleHandicaps(saved.week, resultOf(saved)))
        lanes.lines.arrange(action, lineId, { handicap })
      for (const squad of squads) action.onSquad(squad)
      action.about({
        nameId: league.nameId,
        leagueId: league.id,
        weekNumber: week.number,
        isCorrection: Number(isCorrection),
      })
    })
    if (!isBegun || isCorrection) return
    attendance.arrive(fixture)
    schedule.diary.freeIfOver(read.week(week.id))
  }

  return {
    saveCard: command({
      input: z.object({ matchId: id, sides: z.array(cardSide).min(1).max(2) }),
      access: attendant,
      run({ matchId, sides }) {
        const fixture = read.fixture(matchId)
        if (`${sides.map(({ teamId }) => teamId)}` !== `${fixture.sides.map(({ teamId }) => teamId)}`)
          refuse('not-found', 'The pairings have changed. Open the card again.')
        checkCard(fixture, sides)
        save(fixture, sides)
      },
    }),
  }
}
