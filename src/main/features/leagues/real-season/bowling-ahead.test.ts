import { describe, expect, test } from 'vitest'
import { testLeague } from '../leagues.testing'
import {
  both,
  bowlOut,
  bowlWeek,
  boxes,
  fourTeams,
  lineOf,
  onLanes,
  scratch,
  startTeam,
} from './secretary.testing'

describe('a pre-bowl belongs to a bowler and a week', () => {
  test.each([
    ['a pre-bowl', 'Ann 222', 'Ann, bowled 222'],
    ['an absence', 'Ann A', 'Ann, absent 140'],
  ])('%s leaves a position round to be drawn after the week before', async (_, typed, box) => {
    const league = await testLeague({ teams: fourTeams, rules: scratch })
    await league.setKind(3, 'position')
    await bowlWeek(league, 1, { Owls: 200, Foxes: 100, Hares: 150, Moles: 140 })
    await league.card(3, { Owls: [typed, 'Bob .'] })
    league.waitDays(7)
    await bowlWeek(league, 2, { Owls: 100, Foxes: 290, Hares: 110, Moles: 280 })
    league.waitDays(7)

    const order = (await league.week(2)).standings.map(({ team }) => team.name)
    expect(order[0]).not.toBe('Owls')
    expect(await league.pairs(3)).toEqual([`${order[0]} v ${order[1]}`, `${order[2]} v ${order[3]}`])
    expect((await boxes(league, 3, 'Owls'))[0]).toBe(box)
  })

  test('a position round that was begun by mistake is open again once its card is cleared', async () => {
    const league = await testLeague({ teams: fourTeams, rules: scratch, firstDay: '2026-02-27' })
    await league.setKind(2, 'position')
    expect((await league.card(2, { Owls: ['Ann 150', 'Bob .'] })).warnings[0]).toContain(
      'fixes week 2’s pairings',
    )
    await league.card(2, { Owls: ['Ann 150', 'Bob .'] }, true)
    await bowlWeek(league, 1, { Owls: 200, Foxes: 100, Hares: 150, Moles: 140 })
    expect(await league.pairs(2)).toEqual(['Owls v Foxes', 'Hares v Moles'])
    await league.card(2, { Owls: ['Ann .', 'Bob .'] }, true)
    expect(await league.pairs(2)).toEqual(['Owls v Hares', 'Moles v Foxes'])
  })

  test.each(['ticked alone', 'started with her team'])(
    'one who bowls ahead live, %s, leaves the rest to start on the night',
    async (how) => {
      const league = await testLeague({ firstDay: '2026-03-13', rules: scratch })
      await startTeam(league, 1, 'Owls', {
        lane: 5,
        ...(how === 'ticked alone' && { memberIds: [(await league.bowler(1, 'Ann')).id] }),
      })
      const bob = await lineOf(league, 'Bob', 5)
      expect(bob === undefined).toBe(how === 'ticked alone')
      if (bob) await league.call('leagues.markAbsent', { lineId: bob.id, isAbsent: true })
      await bowlOut(league, 5)
      await league.call('lanes.close', { lane: 5 })
      expect(await boxes(league, 1, 'Owls')).toEqual(['Ann, bowled 80', 'Bob, pending 0'])

      league.waitDays(7)
      await league.start()
      expect(await onLanes(league)).toEqual([['Bob'], ['Cy', 'Di']])
      await bowlOut(league)
      expect(await league.matchOf(1, 'Owls')).toMatchObject({ isComplete: true, lane: 1 })
      expect((await league.side(1, 'Owls')).rows.map(({ isPreBowled }) => isPreBowled)).toEqual([true, false])
    },
  )

  test('it follows the bowler through new pairings, and to a new team', async () => {
    const league = await testLeague({ teams: fourTeams, rules: scratch })
    await league.card(2, { Owls: ['Ann 222', 'Bob .'] })
    const { week, teams } = await league.week(2)
    const [owls, foxes, hares, moles] = teams.map(({ id }) => id)
    await league.call('leagues.setPairings', {
      leagueId: league.leagueId,
      weeks: [
        {
          weekId: week.id,
          pairs: [
            [moles, hares],
            [foxes, owls],
          ],
        },
      ],
    })
    expect([await league.pairs(2), await boxes(league, 2, 'Owls')]).toEqual([
      ['Moles v Hares', 'Foxes v Owls'],
      ['Ann, bowled 222', 'Bob, pending 0'],
    ])

    await league.saveTeam('Owls', ['Zoe', 'Bob 170'])
    await league.saveTeam('Hares', ['Em 150', 'Ann 150'])
    expect(await boxes(league, 2, 'Hares')).toEqual(['Em, pending 0', 'Ann, bowled 222'])
    expect(await boxes(league, 2, 'Owls')).toEqual(['Zoe, pending 0', 'Bob, pending 0'])
  })

  test('a week to come is not headed as if it were bowled', async () => {
    const league = await testLeague({ rules: scratch })
    expect((await league.week(1)).asOf).toBe('Before week 1')
    await both(league, 1, { Owls: 200, Foxes: 100 })
    await league.card(3, { Owls: ['Ann 222', 'Bob .'] })
    expect((await league.week(3)).asOf).toBe('After week 1')
  })
})

test('someone who bowls ahead alone keeps to one lane', async () => {
  const league = await testLeague()
  await startTeam(league, 2, 'Foxes', { memberIds: [(await league.bowler(1, 'Cy')).id] })
  for (let ball = 0; ball < 12; ball++) await league.call('lanes.ball', { lane: 1, entry: { pins: 10 } })
  expect(league.rows('SELECT lane FROM stays')).toEqual([{ lane: 1 }])
  expect((await league.side(2, 'Foxes')).rows[0].boxes[0]).toMatchObject({ kind: 'bowled', pins: 300 })
})
