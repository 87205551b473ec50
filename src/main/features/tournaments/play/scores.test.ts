import { expect, test } from 'vitest'
import { deskWithTournament, single } from '../tournaments.testing'

test('a grid too large for one write is saved whole, with one squad for each lane', async () => {
  const names = Array.from({ length: 20 }, (_, index) => `Bowler ${String.fromCharCode(65 + index)}`)
  const desk = await deskWithTournament(
    names.map((name) => single(name)),
    {},
    [1, 2, 3, 4],
  )
  const scores = Object.fromEntries(
    names.map((name, index) => [name, [100 + index, 150 + index, 200 + index]]),
  )
  await desk.type(scores)
  const { rows } = (await desk.own()).grids[0]
  expect(Object.fromEntries(rows.map(({ name, pins }) => [name, pins]))).toEqual(scores)
  expect([desk.rows('SELECT id FROM visits').length, desk.rows('SELECT id FROM squads').length]).toEqual([
    1, 4,
  ])
})
