import bowling from 'bowling'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import * as scoring from '.'

const { formats, formatIds, readGame, scoreLine, decodeLine, encodeLine, randomLine, seededRandom } = scoring
const { tenpin } = formats
const nineGutters = '-- '.repeat(9)
const totals = (score) => score.frames.map((frame) => frame.runningTotal)

describe('running totals', () => {
  test.each([
    [
      'tenpin',
      'the classic sheet',
      '81 6/ X X 35 9/ X 6/ X 7/9',
      [9, 29, 52, 70, 78, 98, 118, 138, 158, 177],
    ],
    ['tenpin', 'a spare takes the next ball', '6/ 34', [13, 20]],
    ['tenpin', 'a strike counts its bonus so far', 'X 7', [17, 24]],
    ['tenpin', 'ten after a foul is a spare', 'F/ 5-', [15, 20]],
    ['tenpin', 'ten after a miss is a spare, even as X', '-X 53', [15, 23]],
    ['tenpin', 'a foul is a bonus ball worth nothing', 'X F9', [19, 28]],
    ['notap9', 'nine is a strike, in bonuses too', '9 9 7 2', [27, 46, 55]],
    ['notap9', 'nine after a foul is only nine', 'F9 1-', [9, 10]],
    ['notap8', 'a spare still needs all ten', '72 8 7/', [9, 29, 39]],
    ['369', 'the third frame is a strike', '11 11 X 11', [2, 4, 16, 18]],
    ['world', 'a strike is 30 and a spare adds its first ball', 'X 7/ 72 F/', [30, 47, 56, 66]],
    ['candlepin', 'a ten-box has no bonus', '334 5/ 123', [10, 21, 27]],
    ['duckpin', 'a later foul leaves the deck', '7F3 X 111', [10, 22, 25]],
    ['fivepin', 'letters name the first ball', 'X H/ A22 L--', [30, 56, 71, 84]],
  ])('%s: %s', (id, _, marks, expected) => {
    expect(totals(readGame(formats[id], marks).score)).toEqual(expected)
  })

  test.each([
    ['a bonus never borrows past an owed ball', '10|8?|5,3', [18, 26, 34], [false, false, false]],
    ['a missed frame scores nothing and holds nothing up', '~|~|5,3', [0, 0, 8], [true, true, true]],
    ['a frame waits for its bonus', '8,1|10|7', [9, 26, 33], [true, false, false]],
  ])('%s', (_, stored, expected, settled) => {
    const score = scoreLine(tenpin, decodeLine(stored))
    expect(totals(score)).toEqual(expected)
    expect(score.frames.map((frame) => frame.settled)).toEqual(settled)
  })

  test('a five-pin foul comes off the total, not the frames, and never goes below 0', () => {
    expect(readGame(formats.fivepin, 'X [F5]32').score).toMatchObject({ total: 18, penalty: 15 })
    expect(totals(readGame(formats.fivepin, 'X [F5]32').score)).toEqual([23, 33])
    expect(readGame(formats.fivepin, '[F5]--').score.total).toBe(0)
  })
})

describe('the tenth frame', () => {
  test.each([
    ['a last ball of 0 ends the game', '7-', 7, true],
    ['a fill ball of 0 ends the game', '7/-', 10, true],
    ['a spare waits for one more ball', '7/', 10, false],
    ['a strike waits for two', 'X7', 17, false],
    ['a foul resets the fill rack', 'XF/', 20, true],
  ])('%s', (_, tenth, total, complete) => {
    expect(readGame(tenpin, nineGutters + tenth).score).toMatchObject({ total, complete })
  })

  test.each([
    ['a spare allows exactly one more ball', '7/55', 'game-over'],
    ['an open frame allows none', '721', 'game-over'],
    ['X99 is refused', 'X99', 'invalid-ball'],
    ['X7X is refused', 'X7X', 'invalid-ball'],
  ])('%s', (_, tenth, code) => {
    expect(readGame(tenpin, nineGutters + tenth).code).toBe(code)
  })
})

test.each([
  ['tenpin', '', 300],
  ['tenpin', '81 6/ X X 35 9/', 218],
  ['tenpin', '7', 290],
  ['world', '7', 287],
  ['candlepin', '1 1', 280],
  ['fivepin', '', 450],
])('best possible in %s after "%s" is %i', (id, marks, best) => {
  expect(scoring.bestPossible(formats[id], readGame(formats[id], marks).line)).toBe(best)
})

describe('the whole of ten-pin', () => {
  function wholeFrames(index, balls = []) {
    if (scoring.objectionToFrame(tenpin, index, balls)) return []
    if (!scoring.readFrame(tenpin, index, balls).next) return [{ balls }]
    return Array.from({ length: 13 }, (_, pins) => wholeFrames(index, [...balls, { pins }])).flat()
  }

  test('has 66 ordinary frames and 241 tenths', () => {
    expect([wholeFrames(0).length, wholeFrames(9).length]).toEqual([66, 241])
  })

  test('has 5,726,805,883,325,784,576 games, of which 77 is the commonest score', () => {
    // What a frame adds depends only on the bonuses still open, so one line stands for each such state.
    const stateOf = (line) =>
      line.slice(-2).reduce((state, { balls }) => {
        const pins = balls[0].pins + (balls[1]?.pins ?? 0)
        return balls.length === 1 ? (state.startsWith('X') ? 'XX' : 'X') : pins === 10 ? '/' : ''
      }, '')
    let states = new Map([['', { line: [], games: [1n] }]])
    for (let index = 0; index < 10; index++) {
      const following = new Map()
      for (const { line, games } of states.values()) {
        for (const frame of wholeFrames(index)) {
          const longer = [...line, frame]
          const gain = scoreLine(tenpin, longer).total - scoreLine(tenpin, line).total
          const key = index === 9 ? 'end' : stateOf(longer)
          if (!following.has(key)) following.set(key, { line: longer, games: [] })
          const counts = following.get(key).games
          games.forEach((count, score) => (counts[score + gain] = (counts[score + gain] ?? 0n) + count))
        }
      }
      states = following
    }
    const { games } = states.get('end')
    expect(games.reduce((sum, count) => sum + count)).toBe(5_726_805_883_325_784_576n)
    expect(games[77]).toBe(172_542_309_343_731_946n)
    expect(games.every((count) => count <= games[77])).toBe(true)
  })

  test('agrees with the bowling package on random games', () => {
    const random = seededRandom(2026)
    for (let game = 0; game < 3000; game++) {
      const score = scoreLine(tenpin, randomLine(tenpin, random(), random))
      const marks = scoring.printMarks(tenpin, score).replace(/[()]/g, '')
      expect(totals(score), marks).toEqual(bowling(marks.split(' ')).map((frame) => frame.cumulative))
    }
  })
})

test.each(formatIds)('any %s line is possible, is stored whole and reads back from its marks', (id) => {
  const format = formats[id]
  fc.assert(
    fc.property(fc.integer(), fc.double({ min: 0, max: 1, noNaN: true }), (seed, skill) => {
      const line = randomLine(format, skill, seededRandom(seed))
      const score = scoreLine(format, line)
      expect(scoring.objectionToLine(format, line)).toBeNull()
      expect(score.complete).toBe(true)
      expect(scoring.bestPossible(format, line)).toBe(score.total)
      expect(decodeLine(encodeLine(line))).toEqual(line)
      expect(totals(readGame(format, scoring.printMarks(format, score)).score)).toEqual(totals(score))
    }),
    { seed: 7, numRuns: 200 },
  )
})
