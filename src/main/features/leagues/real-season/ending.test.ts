import { expect, test } from 'vitest'
import { testLeague } from '../leagues.testing'
import { bookings, both, bowlOut, fourTeams, scratch } from './secretary.testing'

test('a night that is typed in is not late for its lanes', async () => {
  const league = await testLeague({ rules: scratch })
  await both(league, 1, { Owls: 200, Foxes: 100 })
  expect([bookings(league)[0], (await league.call('floor.get')).tiles[0].booking]).toEqual([
    '03-06 arrived [1,2]',
    null,
  ])
})

test('the night ends on every pair at once, after a word about unfinished games', async () => {
  const league = await testLeague({ teams: fourTeams, rules: scratch })
  await league.start()
  await bowlOut(league)
  const weekId = (await league.week()).week.id
  expect((await league.answer('leagues.end', { weekId })).message).toBe(
    'Lanes 3, 4: 4 bowlers have not finished this game.',
  )
  expect(await league.call('leagues.end', { weekId, confirmed: true })).toBe(4)
  expect(league.rows('SELECT * FROM stays WHERE toMs IS NULL')).toEqual([])
})

test('ending the night says which pairs have not finished', async () => {
  const league = await testLeague({ teams: fourTeams })
  await league.start()
  for (const lane of [1, 3]) await league.call('lanes.ball', { lane, entry: { pins: 7 } })
  const { message } = await league.answer('leagues.end', { weekId: (await league.week()).week.id })
  expect(message.split('\n')).toEqual([
    'Lanes 1, 2: 4 bowlers have not finished this game.',
    'Lanes 3, 4: 4 bowlers have not finished this game.',
  ])
})
