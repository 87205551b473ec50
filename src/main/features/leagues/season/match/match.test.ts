import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { leagueRules, pointsAtStake } from '../rules'
import { scoreSeason } from '../season'

const halves = fc.integer({ min: 0, max: 6 }).map((count) => count / 2)
const anyRules = fc
  .record({
    teamSize: fc.integer({ min: 1, max: 6 }),
    games: fc.integer({ min: 1, max: 4 }),
    handicapped: fc.boolean(),
    allowNegative: fc.boolean(),
    handicapBy: fc.constantFrom('bowler', 'team'),
    newBowlerGames: fc.constantFrom(0, 3),
    gamePoints: halves,
    seriesPoints: halves,
    bowlerGamePoints: halves,
    bowlerSeriesPoints: halves,
    unopposed: fc.constantFrom('earn', 'all'),
  })
  .map((rules) => leagueRules.parse(rules))

const pins = fc.oneof(fc.constant(150), fc.integer({ min: 0, max: 300 }))
const play = fc.record({
  kind: fc.constantFrom('bowled', 'bowled', 'absent', 'partial'),
  pins,
  missedFrames: fc.constant(0),
})
const place = fc.record({
  average: fc.option(pins),
  isVacant: fc.constantFrom(false, false, true),
  plays: fc.array(play, { minLength: 4, maxLength: 4 }),
})
const side = fc.record({
  forfeit: fc.constantFrom(false, false, true),
  lostGame: fc.constantFrom(null, null, null, 0, 1),
  places: fc.array(place, { minLength: 6, maxLength: 6 }),
})

/** A finished match in which the first bowler of each team bowled every game. */
function matchOf(rules, drawn) {
  const carried = {
    carriedWon: 0,
    carriedLost: 0,
    carriedPins: 0,
    carriedPinsWithHandicap: 0,
    carriedGames: 0,
  }
  const teams = drawn.map((_, id) => ({ ...carried, id, number: id + 1, name: `${id}` }))
  const members = drawn.flatMap(({ places }, teamId) =>
    places.map(({ average }, index) => ({
      ...carried,
      id: teamId * 6 + index,
      name: '',
      teamId,
      position: index + 1,
      divisionId: null,
      enteringAverage: average,
    })),
  )
  const sides = drawn.map(({ forfeit, lostGame, places }, teamId) => ({
    teamId,
    forfeitedGames: [...Array(rules.games).keys()].filter((game) => forfeit || game === lostGame),
    pointsByHand: null,
    bakerPlays: [],
    entries: places.slice(0, rules.teamSize).flatMap(({ isVacant, plays }, index) =>
      isVacant && index > 0
        ? []
        : {
            position: index + 1,
            memberId: teamId * 6 + index,
            forMemberId: null,
            bowledOn: null,
            handicapByHand: null,
            plays: plays
              .slice(0, rules.games)
              .map((each) => (index === 0 ? { ...each, kind: 'bowled' } : each)),
          },
    ),
  }))
  const day = '2026-03-06'
  const week = {
    day,
    kind: 'round-robin',
    matches: [{ day, teamIds: [0, 1] }],
    sides: new Map(sides.map((each) => [each.teamId, each])),
  }
  return scoreSeason({ rules, teams, members, weeks: [week] })[0].matches[0]
}

test('points won, lost and unearned add up, under any rules', () => {
  fc.assert(
    fc.property(anyRules, fc.array(side, { minLength: 1, maxLength: 2 }), (rules, drawn) => {
      const { sides, isComplete } = matchOf(rules, drawn)
      expect(isComplete).toBe(true)
      for (const { won, lost, unearned, columns, positionPoints, forfeit } of sides) {
        expect(won + lost + unearned).toBe(pointsAtStake(rules))
        expect([...columns.map((column) => column.won), ...positionPoints].reduce((a, b) => a + b)).toBe(won)
        if (forfeit) expect(won).toBe(0)
      }
      if (sides.filter(({ forfeitedGames }) => forfeitedGames.length === 0).length === 2) {
        expect(sides.map(({ won, unearned }) => [won, unearned])).toEqual([
          [sides[1].lost, 0],
          [sides[0].lost, 0],
        ])
      }
    }),
    { seed: 7, numRuns: 400 },
  )
})

test('changing sides changes no points', () => {
  fc.assert(
    fc.property(anyRules, side, side, (rules, a, b) => {
      const won = (drawn) => matchOf(rules, drawn).sides.map((each) => each.won)
      expect(won([a, b])).toEqual(won([b, a]).reverse())
    }),
    { seed: 7, numRuns: 100 },
  )
})
