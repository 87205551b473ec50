// What a secretary meets in a real season: bowling ahead, putting a match off, and changes of bowler.
import { describe, expect, test } from 'vitest'
import { testLeague, twoTeams } from './leagues.testing'

const fourTeams = { ...twoTeams, Hares: ['Em 150', 'Flo 150'], Moles: ['Gus 150', 'Hal 150'] }
const scratch = { handicapped: false, games: 1 }

/** Both bowlers of each team bowl that score in each game. */
const both = (league, week, scores, games = 1, confirmed = true) =>
  league.card(
    week,
    Object.fromEntries(
      Object.entries(scores).map(([team, pins]) => [
        team,
        fourTeams[team].map((each) => each.split(' ')[0] + ` ${pins}`.repeat(games)),
      ]),
    ),
    confirmed,
  )

async function bowlWeek(league, week, scores) {
  for (const { sides } of (await league.week(week)).matches)
    await both(league, week, Object.fromEntries(sides.map(({ team }) => [team.name, scores[team.name]])))
}

const boxes = async (league, week, team) =>
  (await league.side(week, team)).rows.map(({ name, boxes }) =>
    [name, ...boxes.map(({ kind, pins }) => `${kind} ${pins}`)].join(', '),
  )

const onLanes = async (league, lane = 1) =>
  (await league.call('floor.lanes', [lane]))[0].sheet.squads.map(({ lines }) => lines.map(({ name }) => name))

const lineOf = async (league, name, lane = 1) =>
  (await league.call('floor.lanes', [lane]))[0].sheet.squads
    .flatMap(({ lines }) => lines)
    .find((line) => line.name === name)

/** Everyone on the pair knocks down four pins a ball, for 80 a game. */
async function bowlOut(league, lane = 1) {
  for (let isGoing = true; isGoing;) {
    isGoing = false
    for (const each of [lane, lane + 1]) {
      if (!(await league.call('floor.lanes', [each]))[0].sheet?.up) continue
      await league.call('lanes.ball', { lane: each, entry: { pins: 4 } })
      isGoing = true
    }
  }
}

async function startTeam(league, number, name, more = {}) {
  const { id: matchId, lane, sides } = await league.matchOf(number, name)
  const teamIds = [sides.find(({ team }) => team.name === name).team.id]
  await league.call('leagues.start', {
    weekId: (await league.week(number)).week.id,
    pairs: [{ matchId, lane, teamIds, ...more }],
  })
}

const postpone = async (league, number, day, withLaterWeeks, confirmed = false) =>
  league.answer('leagues.postpone', {
    weekId: (await league.week(number)).week.id,
    day,
    withLaterWeeks,
    confirmed,
  })

const bookings = (league) =>
  league
    .rows('SELECT businessDay, status, lanes FROM bookings ORDER BY fromMs')
    .map((row) => `${row.businessDay.slice(5)} ${row.status} ${row.lanes}`)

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

describe('a match has a date of its own', () => {
  test('one is postponed past the next week, and the other stays in the standings and averages', async () => {
    const league = await testLeague({ teams: fourTeams, rules: { games: 1, enteringGames: 1 } })
    await both(league, 1, { Owls: 200, Foxes: 100 })
    await league.call('leagues.postponeMatch', {
      matchId: (await league.matchOf(1, 'Hares')).id,
      day: '2026-03-15',
      startMinute: 600,
      lane: 7,
    })
    expect(bookings(league).slice(0, 3)).toEqual([
      '03-06 arrived [1,2,3,4]',
      '03-13 booked [1,2,3,4]',
      '03-15 booked [7,8]',
    ])

    league.waitDays(7)
    await bowlWeek(league, 2, { Owls: 120, Foxes: 120, Hares: 120, Moles: 120 })
    const second = await league.week(2)
    expect([second.openWeeks, (await league.bowler(2, 'Ann')).games]).toEqual([[1], 2])

    league.waitDays(2)
    expect((await league.call('leagues.week', { leagueId: league.leagueId })).week.number).toBe(1)
    expect(await both(league, 1, { Hares: 190, Moles: 180 }, 1, false)).toBeNull()
    expect((await league.week(2)).matches).toEqual(second.matches)
    expect((await league.side(1, 'Hares')).rows[0]).toMatchObject({ average: 120, handicap: 90 })
    expect((await league.week(1)).standings.map(({ team, won }) => `${team.name} ${won}`)).toEqual([
      'Hares 2',
      'Owls 2',
      'Moles 0',
      'Foxes 0',
    ])
  })

  test('postponing a week that is part bowled moves only what is left', async () => {
    const league = await testLeague({ teams: fourTeams, rules: scratch })
    await both(league, 1, { Owls: 200, Foxes: 100 })
    expect((await postpone(league, 1, '2026-03-17', false)).ok).toBe(true)
    expect((await league.week(1)).matches.map(({ day }) => day)).toEqual(['2026-03-06', '2026-03-17'])
    expect((await league.week(2)).standings[0]).toMatchObject({ won: 2, pins: 400 })
  })

  test('neither a week nor a match takes another week’s own night', async () => {
    const league = await testLeague({ teams: fourTeams })
    const move = async (startMinute) =>
      league.answer('leagues.postponeMatch', {
        matchId: (await league.matchOf(1, 'Hares')).id,
        day: '2026-03-13',
        startMinute,
      })
    expect((await postpone(league, 1, '2026-03-13', false)).message).toMatch(
      /^The league bowls week 2 on .*Choose another date/,
    )
    expect([(await move(18 * 60)).code, (await move(16 * 60)).ok]).toEqual(['night-taken', true])
  })

  test('a slip of the year cancels no booking, and moves no week that was bowled', async () => {
    const league = await testLeague({ rules: scratch })
    const before = bookings(league)
    const asked = await postpone(league, 1, '2025-03-13', true)
    expect(asked.message).toMatch(
      /358 days earlier[^]*No lanes would be booked for week 1, week 2, week 3, week 4/,
    )
    expect(bookings(league)).toEqual(before)

    await both(league, 1, { Owls: 200, Foxes: 100 })
    for (const withLaterWeeks of [true, false])
      expect((await postpone(league, 2, '2025-03-20', withLaterWeeks, true)).code).toBe('too-early')
    await both(league, 3, { Owls: 200, Foxes: 100 })
    await postpone(league, 2, '2026-03-14', true)
    expect((await league.week()).schedule.map(({ day }) => day.slice(5))).toEqual([
      '03-06',
      '03-14',
      '03-20',
      '03-28',
    ])
  })
})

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

describe('a handicap is one figure everywhere', () => {
  test('for a bowler with no average, from her first game', async () => {
    const league = await testLeague({ teams: { Owls: ['Ann'], Foxes: ['Cy 160'] }, rules: { teamSize: 1 } })
    await league.start()
    await bowlOut(league)
    expect([(await lineOf(league, 'Ann')).handicap, (await league.side(1, 'Owls')).rows[0].handicap]).toEqual(
      [126, 126],
    )
    const lineId = (await lineOf(league, 'Ann')).id
    expect((await league.answer('lanes.editBowler', { lineId, handicap: 5 })).code).toBe('league')
    for (const lane of [1, 2]) await league.call('lanes.undo', { lane })
    expect((await lineOf(league, 'Ann')).handicap).toBe(0)
  })

  test('in History, after an earlier week is corrected', async () => {
    const league = await testLeague({ rules: { games: 1, enteringGames: 1 } })
    await both(league, 1, { Owls: 200, Foxes: 100 })
    league.waitDays(7)
    await both(league, 2, { Owls: 150, Foxes: 150 })
    const inHistory = async () =>
      (await league.call('lanes.visit', { visitId: 2 })).squads
        .flatMap(({ games }) => games[0].lines)
        .find(({ name }) => name === 'Ann').handicap
    expect(await inHistory()).toBe(18)
    await league.card(1, { Owls: ['Ann 180', 'Bob 200'] }, true)
    expect([await inHistory(), (await league.side(2, 'Owls')).rows[0].handicap]).toEqual([36, 36])
    expect((await league.side(1, 'Owls')).rows.map(({ boxes }) => boxes[0].isCorrected)).toEqual([
      true,
      false,
    ])
  })
})

test('a correction that only swaps two places, and so next week’s lanes, is reviewed', async () => {
  const league = await testLeague({ teams: fourTeams, rules: scratch })
  await league.setKind(2, 'position')
  await bowlWeek(league, 1, { Owls: 200, Foxes: 100, Hares: 199, Moles: 140 })
  expect(await league.card(1, { Hares: ['Em 209', 'Flo 199'] })).toMatchObject({
    points: [],
    places: [
      { name: 'Hares', before: 2, after: 1 },
      { name: 'Owls', before: 1, after: 2 },
    ],
    lanes: [
      { weekNumber: 2, name: 'Hares', before: 2, after: 1 },
      { weekNumber: 2, name: 'Owls', before: 1, after: 2 },
    ],
  })
})

test('a league that is taken over brings its schedule, highs and unearned points', async () => {
  const ann = { name: 'Ann', carriedHighGame: 256, carriedHighSeries: 470 }
  const owls = { bowlers: [ann], carriedWon: 20, carriedUnearned: 3, carriedHighGame: 444 }
  const league = await testLeague({
    teams: { ...fourTeams, Owls: owls },
    firstWeek: 12,
    rules: { handicapped: false },
  })
  const { schedule, teams, standings, highs, bowlers } = await league.week(12)
  expect(standings[0]).toMatchObject({ won: 20, unearned: 3 })
  expect(highs.map(({ title, holders }) => [title, holders[0].name, holders[0].score])).toEqual([
    ['Game, scratch', 'Ann', 256],
    ['Series, scratch', 'Ann', 470],
    ['Team game, scratch', 'Owls', 444],
  ])
  expect(bowlers.find(({ name }) => name === 'Ann').highGame).toBe(256)

  const [a, b, c, d] = teams.map(({ id }) => id)
  const set = (pairs) =>
    league.answer('leagues.setPairings', {
      leagueId: league.leagueId,
      weeks: [{ weekId: schedule[3].id, day: '2026-04-10', pairs }],
    })
  expect(
    (
      await set([
        [a, b],
        [c, a],
      ])
    ).message,
  ).toBe('Week 15: Owls is in two matches.')
  expect(
    (
      await set([
        [a, b],
        [c, null],
      ])
    ).message,
  ).toBe('Week 15: Moles has no match.')
  await set([
    [d, a],
    [c, b],
  ])
  await league.call('leagues.saveTeam', {
    leagueId: league.leagueId,
    teamId: null,
    name: 'Newts',
    bowlers: [],
  })
  expect([await league.pairs(15), (await league.week(15)).week.day]).toEqual([
    ['Moles v Owls', 'Hares v Foxes', 'Newts'],
    '2026-04-10',
  ])
})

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

test('a match is not moved to before a week that has been bowled', async () => {
  const league = await testLeague()
  await league.card(1, { Owls: ['Ann 150 150', 'Bob 170 170'], Foxes: ['Cy 160 160', 'Di 180 180'] })
  const slip = { matchId: (await league.week(2)).matches[0].id, day: '2025-03-15', confirmed: true }
  expect((await league.answer('leagues.postponeMatch', slip)).code).toBe('too-early')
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

test('someone who bowls ahead alone keeps to one lane', async () => {
  const league = await testLeague()
  await startTeam(league, 2, 'Foxes', { memberIds: [(await league.bowler(1, 'Cy')).id] })
  for (let ball = 0; ball < 12; ball++) await league.call('lanes.ball', { lane: 1, entry: { pins: 10 } })
  expect(league.rows('SELECT lane FROM stays')).toEqual([{ lane: 1 }])
  expect((await league.side(2, 'Foxes')).rows[0].boxes[0]).toMatchObject({ kind: 'bowled', pins: 300 })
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
