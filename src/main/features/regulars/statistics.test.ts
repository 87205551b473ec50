import { expect, test } from 'vitest'
import { decodeLine, formats, pinSet, readGame } from '../../scoring'
import { scoreColumns } from '../lanes'
import { statisticsOf } from './statistics'

const classic = '81 6/ X X 35 9/ X 6/ X 7/9'
const perfect = 'X X X X X X X X X XXX'
const strikeThenSpare = '9- 9- 9- 9- 9- 9- 9- (8)/ (7)2 X9/'

/** A game is its marks or its total, with its day in front if it is not the first of March. */
function statistics(games, formatId = 'tenpin') {
  const format = formats[formatId]
  const lines = games.map((game, index) => {
    const [businessDay, score] = Array.isArray(game) ? game : ['2026-03-01', game]
    const columns =
      typeof score === 'number'
        ? scoreColumns(format, [], score)
        : scoreColumns(format, score.includes('|') ? decodeLine(score) : readGame(format, score).line)
    return { id: index + 1, businessDay, visitId: null, ...columns }
  })
  return statisticsOf(formatId, lines)
}

const rate = (made, tries) => ({ made, tries })

test('the classic sheet', () => {
  // The last 9 is a first ball at a new rack, and its leave is never thrown at.
  expect(statistics([classic])).toMatchObject({
    average: 177,
    strikes: rate(4, 11),
    spares: rate(4, 6),
    singlePins: rate(1, 1),
    cleanGames: rate(0, 1),
    firstBallAverage: (8 + 6 + 10 + 10 + 3 + 9 + 10 + 6 + 10 + 7 + 9) / 11,
  })
})

test('a strike then a spare in the tenth is one of each', () => {
  expect(statistics([strikeThenSpare])).toMatchObject({
    average: 7 * 9 + 17 + 9 + 20,
    strikes: rate(1, 11),
    spares: rate(2, 10),
    singlePins: rate(1, 8),
    splits: rate(1, 2),
  })
})

test('a perfect game has twelve first balls and no leave', () => {
  expect(statistics([perfect])).toMatchObject({
    perfectGames: 1,
    strikes: rate(12, 12),
    spares: rate(0, 0),
    cleanGames: rate(1, 1),
  })
})

test('a total counts toward averages and highs only, and an unfinished game toward neither', () => {
  expect(statistics([classic, 200, 'X X 9'])).toMatchObject({
    games: 2,
    unfinished: 1,
    average: 188,
    highGame: { total: 200, lineId: 2 },
    highSeries: null,
    strikes: rate(6, 14),
    cleanGames: rate(0, 1),
  })
})

test('a series is three games in a row on one day', () => {
  const games = [100, 150, 160, 170, ['2026-03-02', 290], ['2026-03-02', 280]]
  expect(statistics(games)).toMatchObject({
    highSeries: { total: 480, day: '2026-03-01' },
    trend: {
      by: 'day',
      points: [
        { games: 4, average: 145, runningAverage: 145 },
        { games: 2, average: 285, runningAverage: 191 },
      ],
    },
  })
})

test('over more than sixty days the trend is by month, and form compares the last tens', () => {
  const games = Array.from({ length: 61 }, (_, day) => [
    new Date(Date.UTC(2026, 0, day + 1)).toISOString().slice(0, 10),
    100 + day,
  ])
  const { trend, form } = statistics(games)
  expect(trend.points.map(({ day, average }) => [day, average])).toEqual([
    ['2026-01-01', 115],
    ['2026-02-01', 144],
    ['2026-03-01', 159],
  ])
  expect(form).toBe(10)
})

test('the distribution keeps its empty bands', () => {
  expect(statistics([99, 100, 109, 120]).distribution.map(({ from, games }) => [from, games])).toEqual([
    [90, 1],
    [100, 2],
    [110, 0],
    [120, 1],
  ])
})

test('leaves are those that the pin deck recorded and a second ball was thrown at', () => {
  expect(statistics(['9@200,1|9@200,0|8s@240,1|9,1|0,10|9@40']).leaves).toEqual([
    { pins: pinSet([10]), isSplit: false, ...rate(1, 2) },
    { pins: pinSet([7, 10]), isSplit: true, ...rate(0, 1) },
  ])
})

test('no games give no figures', () => {
  expect(statistics([])).toMatchObject({
    average: null,
    highGame: null,
    firstBallAverage: null,
    distribution: [],
  })
})
