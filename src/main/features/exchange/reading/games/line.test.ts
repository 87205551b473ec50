import { describe, expect, test } from 'vitest'
import { formats } from '../../../../scoring'
import { bytesSource, readStream } from '..'
import { classic, read } from '../reading.testing'

const { marks, counts } = classic

test.each([
  [`Maria: ${marks}`, 'Maria 177'],
  [`Grandpa Joe  ${marks.replaceAll(' ', '|')}`, 'Grandpa Joe 177'],
  [`MR,${counts.replaceAll(' ', ',')}`, 'MR 177'],
  [`FG,${counts.replaceAll(' ', ',')}`, 'FG 177'],
  [`FG ${counts}`, 'FG 177'],

  [`Player 1 ${counts}`, 'Player 1 177'],
  [`Player 2,${counts.replaceAll(' ', ',')}`, 'Player 2 177'],
  [`Game 1,${classic.frames}`, '177'],
  [`Maria game 2: ${marks}`, 'Maria 177'],
  [`12. Maria ${marks}`, 'Maria 177'],
  [`Maria = ${marks}`, 'Maria 177'],
  [`Maria - ${marks} - (177)`, 'Maria 177'],
  [`Maria 3/16/26 ${marks}`, 'Maria 2026-03-16 177'],
  [marks.replaceAll(' ', '-'), '177'],
  ['Maria (8,1) (6,4) (10) (10) (3,5) (9,1) (10) (6,4) (10) (7,3,9)', 'Maria 177'],
  [`Maria [${counts.replaceAll(' ', ', ')}]`, 'Maria 177'],
  [counts.replaceAll('10', '10 0'), '177'],
  [`10 0 ${'1 '.repeat(18)}`, '1 game-over'],
  [`Sam G ${marks}`, 'Sam G 177'],
  [`Maria - ${marks}`, 'Maria 177'],
  [`"Ruiz, Maria",${classic.frames}`, 'Ruiz, Maria 177'],
  [`R2D2 ${marks}`, 'R2D2 177'],
  [`李明 ${marks}`, '李明 177'],
  [`Maria 8, 1, 6, 4`, 'Maria 19…'],
  [`[${counts.replaceAll(' ', ', ')}]`, '177'],
  [`2026-03-06 Maria ${marks}`, 'Maria 2026-03-06 177'],
  [`Maria (6 Mar 2026): ${marks}`, 'Maria 2026-03-06 177'],
  [`Maria ${marks} = 177`, 'Maria 177'],
  [`Maria ${marks} 178`, '1 total-mismatch'],
  [`Maria ${marks} 45`, '1 game-over'],
  ['8/1 6/4 10 10 3/5 9/1 10 6/4 10 7/3/9', '177'],
  ['8-1|6-4|10|10|3-5|9-1|10|6-4|10|7-3-9', '177'],
  ['GG GG GG GG GG GG GG GG GG GG', '0'],
  ['--------------------', '0'],
  ['FF 9- X', '19…'],
  ['XXXXXXXXXXXX', '300'],
  ['X|X|X|X|X|X|X|X|X|X||XX', '300'],
  ['８ １ ６ ４', '19…'],
  ['Maria 154', 'Maria 154'],
  ['154', '1 invalid-ball'],
  ['Maria 81 72', '1 invalid-ball'],
  ['1 2 3 4 5 6 7 8 9 10', '1 invalid-ball'],
  ['-1', '1 invalid-ball'],
  ['-1 5 3', '1 invalid-ball'],
  ['8 1 six 4', '1 invalid-ball'],
  ['4.5 3', '1 invalid-ball'],
  ['8? 1 6 4', '1 invalid-ball'],
  ['Maria', '1 invalid-ball'],
  [`${'n'.repeat(61)} ${marks}`, '1 invalid-name'],
])('%s is %s', (line, expected) => {
  expect(read(line).brief).toEqual([expected])
})

test('totals after a name are games, and their sum is not', () => {
  expect(read('Maria 154 171 139 464\nTotal 154 171').brief).toEqual([
    'Maria 154',
    'Maria 171',
    'Maria 139',
    '2 not-a-game',
  ])
})

test('a ball a line loses no line, and points to a stream', () => {
  const { all, notes } = read(counts.replaceAll(' ', '\n'))
  expect([all.length, notes]).toEqual([17, [expect.stringContaining('--stream')]])
})

test('a slip in the first line does not make it a header', () => {
  expect(read(`Maria,X X Q 7/\nDev,${marks}`).brief).toEqual(['1 invalid-ball', 'Dev 177'])
})

test('circled counts are splits, and five-pin’s letters may be spelled out', () => {
  expect(read('Al: ⑧1 ➆/ ❻-').marks).toEqual(['(8)1 (7)/ (6)-'])
  expect(read('Al: HS5- hp55 CO5', { format: 'fivepin' }).marks).toEqual(['S5- H55 C/'])
})

test('a five-pin name made of five-pin letters is still a name', () => {
  expect(read('Carl 15 13 2\nH8- X', { format: 'fivepin' }).brief).toEqual(['Carl 45…', '28…'])
})

test('rows are counted through blank lines and every kind of line end', () => {
  expect(read('X\r\n\r\n11\r  \n12').brief).toEqual(['10…', '3 invalid-ball', '5 invalid-ball'])
})

describe('a stream', () => {
  const stream = (text, format = 'tenpin') =>
    [...readStream(bytesSource(Buffer.from(text)), formats[format])].map((each) => [
      each.row,
      each.code ?? each.total,
    ])

  test('ignores line ends, and keeps an unfinished last game', () => {
    expect(stream(`${counts.replace('3 5', '3\n5')} ${'10 '.repeat(12)}\n3 4`)).toEqual([
      [1, 177],
      [2, 300],
      [3, 7],
    ])
  })

  test('takes marks', () => {
    expect(stream(`${marks} ${marks}`)).toEqual([
      [1, 177],
      [1, 177],
    ])
  })

  test('rejects an impossible ball alone', () => {
    expect(stream(counts.replace('6 4', '6\n8 what\n4'))).toEqual([
      [2, 'invalid-ball'],
      [2, 'invalid-ball'],
      [1, 177],
    ])
  })

  test('has no limit on a line', () => {
    expect(stream('10 '.repeat(12 * 4000)).filter(([, total]) => total === 300)).toHaveLength(4000)
  })
})
