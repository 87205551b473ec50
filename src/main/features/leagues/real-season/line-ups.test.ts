import { describe, expect, test } from 'vitest'
import { testLeague, twoTeams } from '../leagues.testing'
import { bowlOut, boxes, fourTeams, lineOf, onLanes, scratch, startTeam } from './secretary.testing'

describe('a name in a team', () => {
  const ann = { name: 'Anne', enteringAverage: 150, carriedPins: 5002, carriedGames: 30 }
  const withAnn = () => testLeague({ teams: { ...twoTeams, Owls: [ann, 'Bob 170'] }, rules: scratch })

  test('that is mended stays one bowler, with her games', async () => {
    const league = await withAnn()
    await league.card(1, { Owls: ['Anne 200', 'Bob 100'] })
    await league.saveTeam('Owls', [
      { ...ann, name: 'Ann', renames: (await league.bowler(1, 'Anne')).id },
      'Bob 170',
    ])
    expect(await league.bowler(1, 'Ann')).toMatchObject({ pins: 5202, games: 31 })
    expect(league.rows('SELECT * FROM regulars')).toHaveLength(5)
    expect(await boxes(league, 1, 'Owls')).toEqual(['Ann, bowled 200', 'Bob, bowled 100'])
  })

  test('that is replaced does not hand on its pins unasked', async () => {
    const league = await withAnn()
    expect((await league.saveTeam('Owls', [{ ...ann, name: 'Zoe' }, 'Bob 170'])).warnings).toEqual([
      'Zoe is new to the league, and would carry in the same 5002 pins as Anne.',
    ])
    expect(await league.saveTeam('Owls', ['Zoe', 'Bob 170'])).toBeNull()
    expect(await league.bowler(1, 'Zoe')).toMatchObject({ pins: 0, nextAverage: null })
  })
})

describe('a line-up stays open until it is bowled', () => {
  test('a team that comes late joins its pair', async () => {
    const league = await testLeague({ rules: scratch })
    await startTeam(league, 1, 'Owls')
    await league.call('lanes.ball', { lane: 1, entry: { pins: 4 } })
    await league.start()
    expect(await onLanes(league)).toEqual([
      ['Ann', 'Bob'],
      ['Cy', 'Di'],
    ])
    await bowlOut(league)
    expect((await league.matchOf(1, 'Owls')).sides.map(({ pins }) => pins)).toEqual([160, 160])
  })

  test('a walk-in who was added on the lane is put on the card, with what she has bowled', async () => {
    const league = await testLeague({ rules: scratch })
    await league.start()
    await league.call('leagues.markAbsent', { lineId: (await lineOf(league, 'Bob')).id, isAbsent: true })
    await league.call('lanes.addBowlers', { lane: 1, bowlers: [{ name: 'Zoe' }] })
    await bowlOut(league)
    const { walkIns } = await league.call('leagues.card', { matchId: (await league.matchOf(1, 'Owls')).id })
    await league.call('leagues.addSubstitute', {
      leagueId: league.leagueId,
      ...walkIns[0],
      enteringAverage: 130,
    })
    await league.card(1, { Owls: ['Ann 80', 'Zoe .'] }, true)
    expect(await boxes(league, 1, 'Owls')).toEqual(['Ann, bowled 80', 'Zoe, bowled 80'])
    expect([await onLanes(league), (await league.call('leagues.onLane', { lane: 1 })).uncounted]).toEqual([
      [
        ['Ann', 'Zoe'],
        ['Cy', 'Di'],
      ],
      [],
    ])
    expect((await lineOf(league, 'Zoe')).frames[9].total).toBe(80)
  })

  test('a change of roster reaches a week whose card was saved earlier', async () => {
    const league = await testLeague({ rules: scratch })
    await league.card(2, { Owls: ['Ann A', 'Bob .'], Foxes: ['Sue .', 'Di .'] })
    await league.saveTeam('Owls', ['Ann 150', 'Zoe'])
    await league.saveTeam('Foxes', ['Yan', 'Cy 160'])
    expect(await boxes(league, 2, 'Owls')).toEqual(['Ann, absent 140', 'Zoe, pending 0'])
    expect((await league.side(2, 'Foxes')).rows.map(({ name, forName }) => [name, forName])).toEqual([
      ['Yan', null],
      ['Sue', 'Cy'],
    ])
  })

  test.each([false, true])(
    'a forfeit that is taken back leaves nobody absent (on the lanes: %s)',
    async (isStarted) => {
      const league = await testLeague({ rules: scratch })
      if (isStarted) await league.start()
      await league.card(1, { Foxes: 'forfeit' })
      await league.card(1, { Foxes: { forfeit: false } }, true)
      expect(await boxes(league, 1, 'Foxes')).toEqual(['Cy, pending 0', 'Di, pending 0'])
      if (isStarted)
        expect(await onLanes(league)).toEqual([
          ['Ann', 'Bob'],
          ['Cy', 'Di'],
        ])
    },
  )

  test('a substitute is in one match at a time', async () => {
    const league = await testLeague({ teams: fourTeams, rules: scratch })
    await league.card(1, { Owls: ['Sue .', 'Bob .'] })
    await expect(league.card(1, { Hares: ['Sue .', 'Flo .'] })).rejects.toThrow(
      'Sue bowls for Owls in week 1, and cannot be in two matches at once.',
    )
    await league.call('leagues.postponeMatch', {
      matchId: (await league.matchOf(1, 'Hares')).id,
      day: '2026-03-08',
    })
    expect(await league.card(1, { Hares: ['Sue .', 'Flo .'] })).toBeNull()
  })
})

test('a Baker game counts for the team, and in nobody’s average', async () => {
  const league = await testLeague({ rules: { bakerGames: [2] } })
  await league.start()
  await bowlOut(league)
  await league.call('lanes.nextGame', { lane: 1 })
  expect(await onLanes(league)).toEqual([['Owls'], ['Foxes']])
  await bowlOut(league)
  const owls = await league.side(1, 'Owls')
  expect([owls.columns.map(({ total }) => total), owls.won]).toEqual([[160 + 108, 80 + 54, 402], 3])
  expect(await league.bowler(1, 'Ann')).toMatchObject({ pins: 80, games: 1 })

  await league.card(2, {
    Owls: { rows: ['Ann 150 .', 'Bob 150 .'], baker: [null, 200] },
    Foxes: { rows: ['Cy 200 .', 'Di 200 .'], baker: [null, 100] },
  })
  expect((await league.side(2, 'Owls')).columns.map(({ total, won }) => [total, won])).toEqual([
    [408, 0],
    [254, 1],
    [662, 1],
  ])
  expect(await league.bowler(2, 'Ann')).toMatchObject({ pins: 230, games: 2 })
})

test('a substitute enters a Baker line that is being bowled, which keeps its balls', async () => {
  const league = await testLeague({ rules: { bakerGames: [1, 2] } })
  await league.start()
  const lane = 1 + (await league.matchOf(1, 'Owls')).sides.findIndex(({ team }) => team.name === 'Owls')
  await league.call('lanes.ball', { lane, entry: { pins: 7 } })
  const { id: matchId } = await league.matchOf(1, 'Owls')
  const { sides, members } = await league.call('leagues.card', { matchId })
  sides[lane - 1].rows[1].memberId = members.find(({ name }) => name === 'Sue').id
  await league.call('leagues.saveCard', { matchId, sides, confirmed: true })
  const { baker, total } = league.features().lanes.read.onLane(lane).bowlers[0]
  expect([baker.map(({ name }) => name), total]).toEqual([['Ann', 'Sue'], 7])
})
