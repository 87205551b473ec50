import { expect, test } from 'vitest'
import { addRelief, cardOf, draftOf, pick, removeRelief, toggleAbsent, typedIn } from './draft'

const stored = {
  teamId: 1,
  forfeit: false,
  bowlsOn: false,
  forfeitedGames: [0],
  points: { value: 2, reason: 'Protest upheld' },
  baker: [null, null, null],
  rows: [
    { position: 1, memberId: 10, games: [150, null, null], handicap: { value: 0, reason: 'Agreed' } },
    { position: 3, memberId: 30, games: ['absent', 'absent', 'absent'], handicap: null },
  ],
}
const brief = ({ rows }) => rows.map(({ memberId, boxes }) => `${memberId}: ${boxes}`)

test.each([
  ['150', 150],
  ['0', 0],
  [' ', null],
  ['a', 'absent'],
  ['-', 'absent'],
  ['1e2', undefined],
  ['-5', undefined],
])('%j is read as %s', (box, typed) => {
  expect(typedIn(box)).toBe(typed)
})

test('a card that is not touched is saved as it was', () => {
  const side = draftOf(stored, 3, 3)
  expect(brief(side)).toEqual(['10: 150,,', 'null: ,,', '30: A,A,A'])
  expect(cardOf(side)).toEqual(stored)
})

test('absence covers only the games with no score', () => {
  const side = draftOf(stored, 3, 3)
  toggleAbsent(side.rows[0])
  toggleAbsent(side.rows[2])
  expect(brief(side)).toEqual(['10: 150,A,A', 'null: ,,', '30: ,,'])
})

test('a team-mate swaps places with their scores, and a substitute is not absent', () => {
  const side = draftOf(stored, 3, 3)
  pick(side, side.rows[1], 10)
  pick(side, side.rows[2], 99)
  expect(brief(side)).toEqual(['null: ,,', '10: 150,,', '99: ,,'])
})

test('a later bowler takes the games that are left, and gives them back', () => {
  const side = draftOf(stored, 3, 3)
  addRelief(side, side.rows[0])
  expect(brief(side).slice(0, 2)).toEqual(['10: 150,-,-', 'null: -,,'])
  removeRelief(side, side.rows[1])
  expect(cardOf(side)).toEqual(stored)
})
