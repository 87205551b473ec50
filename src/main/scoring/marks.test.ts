import { expect, test } from 'vitest'
import { decodeLine, formats, printMarks, randomLine, readGame, scoreLine, seededRandom, tally } from '.'

const { tenpin } = formats

test.each([
  ['tenpin', '8 1 6 4 10 F 9', '81 6/ X F9'],
  ['tenpin', '816/xx35', '81 6/ X X 35'],
  ['tenpin', 'X, S8/, g9 | (7)0', 'X (8)/ -9 (7)-'],
  ['tenpin', 'X 7 / 10 9 -', 'X 7/ X 9-'],
  ['tenpin', '9/ 10 55', '9/ 1- 5/'],
  ['tenpin', '81 72 63 54 45 36 27 18 90 09', '81 72 63 54 45 36 27 18 9- -9'],
  ['tenpin', '10 10 10 10 10 10 10 10 10 10', 'X X X X X X X X X X'],
  ['candlepin', '33X --X', '334 --X'],
  ['fivepin', '13 2 10 0 5 h /', '[13]/ [10]-5 H/'],
])('%s: "%s" reads as %s', (id, text, marks) => {
  expect(printMarks(formats[id], readGame(formats[id], text).score)).toBe(marks)
})

test.each([
  ['tenpin', '68 X', 'Frame 1: 6 then 8 is 14 pins; only 4 were standing.'],
  ['tenpin', '8 1 19 7', 'Frame 2: 19 pins is too many; only 10 were standing.'],
  ['tenpin', 'X 1 23 4 X', 'Frame 2: a ball is missing.'],
  ['tenpin', 'X 7q', '“7q” is not a count or a mark.'],
  ['369', '11 11 72 X', 'Frame 3: That frame is a given strike.'],
])('%s: "%s" is rejected', (id, text, message) => {
  expect(readGame(formats[id], text)).toEqual({ code: 'invalid-ball', message })
})

test.each(Object.keys(formats))(
  '%s: marks with a slip or none read the same, however they are spaced',
  (id) => {
    const [format, random] = [formats[id], seededRandom(3)]
    const pick = (count) => Math.floor(random() * count)
    const outcome = (text) => {
      const { line, score, message } = readGame(format, text)
      return JSON.stringify(message ?? [line, score.total])
    }
    for (let game = 0; game < 300; game++) {
      const marks = [
        ...printMarks(format, scoreLine(format, randomLine(format, random(), random))).replace(/[()]/g, ''),
      ]
      if (game % 3 > 0) marks.splice(pick(marks.length + 1), pick(2), ['', ...' X/-F0159'][pick(10)])
      const text = marks.join('')
      expect(outcome(text), text).toBe(outcome(text.replaceAll(' ', '  ')))
    }
  },
)

test('missed frames and owed balls show in the marks', () => {
  expect(printMarks(tenpin, scoreLine(tenpin, decodeLine('~|8?|?|5,3|7')))).toBe('. 8? ? 53 7')
})

test('a tally counts racks, the tenth’s included', () => {
  expect(tally(tenpin, readGame(tenpin, 'X 9/ 9- (8)/ (7)1 F/ X X X X7/').score)).toEqual({
    firstBalls: 11,
    firstBallPins: 90,
    strikes: 5,
    spareTries: 6,
    spares: 4,
    singlePinTries: 2,
    singlePins: 1,
    splitTries: 2,
    splitsMade: 1,
    clean: 0,
  })
})
