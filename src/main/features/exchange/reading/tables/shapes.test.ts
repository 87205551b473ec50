import { expect, test } from 'vitest'
import { classic, read } from '../reading.testing'

const frames = classic.boxes.match(/7,3,9|\d+,\d*/g).map((frame) => frame.split(',').filter(Boolean))
const byFrame = (row) => frames.map((balls, index) => row(index + 1, balls)).join('\n')

test.each([
  [
    'bowlers across the top',
    'Date,Maria,Dev,Zoë,Average\n2026-03-06,150,160,,155\n2026-03-13,151,1610,,156\nTotal,301,321,,\n2026-03-20,,,,',
    [
      'Maria 2026-03-06 150',
      'Dev 2026-03-06 160',
      'Maria 2026-03-13 151',
      '3 invalid-total',
      '4 not-a-game',
      '5 not-a-game',
    ],
  ],
  [
    'bowlers over numbered games',
    'Game,Al,Bo\n1,150,160\nAverage,150,160',
    ['Al 150', 'Bo 160', '3 not-a-game'],
  ],
  [
    'dates across the top',
    'Spring\nTeam;Name;13.03.2026;20.03.2026;Total\nPals;Al;150;160;310\nPals;Bo;-;171;171',
    ['Al 2026-03-13 150', 'Al 2026-03-20 160', 'Bo 2026-03-20 171'],
  ],
  [
    'a row for each frame, with two bowlers taking turns',
    `Player,Date,Frame,Ball 1,Ball 2,Ball 3,Score\n${byFrame((n, [a, b = '', c = '']) => `Al,2026-03-06,${n},${a},${b},${c},0\nBo,2026-03-06,${n},9,-,,${9 * n}`)}`,
    ['Al 2026-03-06 177', 'Bo 2026-03-06 90'],
  ],
  [
    'a row for each ball, with a game after a game',
    `name,frame,roll,pins\n${byFrame((n, balls) => balls.map((pins, at) => `Al,${n},${at + 1},${pins}`).join('\n'))}\nAl,1,1,7\nAl,next,1,2`,
    ['Al 177', '20 invalid-row', 'Al 7…'],
  ],
  [
    'a date merged over each night’s games',
    'Name,2026-03-06,,2026-03-13,\nAl,150,160,170,180',
    ['Al 2026-03-06 150', 'Al 2026-03-06 160', 'Al 2026-03-13 170', 'Al 2026-03-13 180'],
  ],
  ['a frame’s row left out', 'Name,Frame,Ball 1,Ball 2\nAl,1,8,1\nAl,3,6,3', ['2 invalid-ball']],
])('%s', (_, text, expected) => {
  const { brief, notes } = read(text)
  expect(brief).toEqual(expected)
  expect(notes[0]).toMatch(/were taken as|put together/)
})

test('dates in a title are not labels', () => {
  expect(read('From,2026-03-01,2026-03-31\nName,G1,G2\nAl,150,160').brief).toEqual(['Al 150', 'Al 160'])
})

test('columns of numbers beside other words are not bowlers', () => {
  expect(() => read('Date,Item,Price,Stock\n2026-03-06,Shoes,45,120')).toThrow(/No column holds/)
})
