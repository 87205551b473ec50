import { expect, test } from 'vitest'
import { testLeague } from '../leagues.testing'

async function startedLeague(options = {}) {
  const league = await testLeague(options)
  const sheet = async (lane = 1) => (await league.call('floor.lanes', [lane]))[0].sheet
  const line = async (name) =>
    (await sheet()).squads.flatMap(({ lines }) => lines).find((each) => each.name === name)
  return {
    ...league,
    sheet,
    line,
    names: async () => (await sheet()).squads.map(({ lines }) => lines.map(({ name }) => name)),
    absent: async (name, isAbsent = true) =>
      league.call('leagues.markAbsent', { lineId: (await line(name)).id, isAbsent }),
    boxes: async (team) =>
      (await league.side(1, team)).rows.map(({ name, boxes }) => [
        name,
        ...boxes.map(({ kind, pins }) => `${kind} ${pins}`),
      ]),

    /** Everyone knocks down four pins a ball, for 80 a game. */
    async bowl(untilFrame = 10) {
      for (let isGoing = true; isGoing;) {
        isGoing = false
        for (const lane of [1, 2]) {
          const { up } = await sheet(lane)
          if (!up || up.frame >= untilFrame) continue
          await league.call('lanes.ball', { lane, entry: { pins: 4 } })
          isGoing = true
        }
      }
    },
  }
}

test('the standings are ready at the last ball, with an absent bowler and a change of bowler', async () => {
  const league = await startedLeague()
  await league.start()
  expect((await league.call('floor.get')).tiles.slice(0, 3).map(({ isLeague }) => isLeague)).toEqual([
    true,
    true,
    false,
  ])
  expect((await league.line('Ann')).handicap).toBe(63)
  await league.absent('Bob')
  await league.bowl(1)
  const { match } = await league.call('leagues.onLane', { lane: 2 })
  expect(match.sides.map(({ columns }) => [columns[0].total, columns[0].won])).toEqual([
    [8 + 160 + 108, null],
    [16 + 90, null],
  ])

  await league.bowl()
  expect((await league.side(1, 'Owls')).won).toBe(1)
  await league.call('lanes.nextGame', { lane: 1 })
  expect(await league.card(1, { Foxes: ['Cy 80 .', 'Di 80 A', '+Sue A .'] })).toBeNull()
  expect(await league.names()).toEqual([
    ['Ann', 'Bob'],
    ['Cy', 'Sue'],
  ])
  await league.bowl()

  expect(await league.boxes('Owls')).toEqual([
    ['Ann', 'bowled 80', 'bowled 80'],
    ['Bob', 'absent 160', 'absent 160'],
  ])
  expect((await league.boxes('Foxes')).slice(1)).toEqual([
    ['Di', 'bowled 80', 'out 0'],
    ['Sue', 'out 0', 'bowled 80'],
  ])
  const { standings, week } = await league.week()
  expect(week.isComplete).toBe(true)
  expect(standings.map(({ won, pinsWithHandicap }) => [won, pinsWithHandicap])).toEqual([
    [3, 2 * 348],
    [0, 250 + 286],
  ])
  expect(league.rows("SELECT count(*) AS count FROM lines WHERE balls <> '' AND source = 'live'")).toEqual([
    { count: 6 },
  ])
})

test.each([
  ['catch-up', 'bowled 80', 1],
  ['tenths', `partial ${56 + 3 * 16}`, 0],
])('a bowler three frames late, under %s', async (late, box, games) => {
  const league = await startedLeague({ rules: { late } })
  await league.start()
  await league.absent('Bob')
  await league.bowl(3)
  await league.absent('Bob', false)
  await league.bowl()
  expect((await league.boxes('Owls'))[1]).toEqual(['Bob', box, 'pending 0'])
  expect((await league.bowler(1, 'Bob')).games).toBe(games)
})

test('a series counts only the games that have begun', async () => {
  const league = await startedLeague()
  await league.start()
  await league.absent('Bob')
  await league.bowl(1)
  const { columns, rows } = await league.side(1, 'Owls')
  expect(columns.at(-1)).toMatchObject({ scratch: 8 + 160, handicap: 63 + 45 })
  expect(rows[0].seriesWithHandicap).toBe(8 + 63)
})

test('a team that is wholly absent shows the total that it was beaten on, and sets no high', async () => {
  const league = await testLeague()
  await league.card(1, { Owls: ['Ann A A', 'Bob A A'], Foxes: ['Cy 160 160', 'Di 180 180'] })
  expect((await league.side(1, 'Owls')).columns[0]).toMatchObject({ isBegun: true, total: 408, won: 0 })
  const { highs } = await league.week()
  expect(highs.flatMap(({ holders }) => holders.map(({ name }) => name))).not.toContain('Owls')
})

test('someone added on the lane is named as counting for neither team', async () => {
  const league = await startedLeague()
  await league.start()
  expect((await league.call('leagues.onLane', { lane: 2 })).uncounted).toEqual([])
  await league.call('lanes.addBowlers', { lane: 1, bowlers: [{ name: 'Pacer' }] })
  expect((await league.call('leagues.onLane', { lane: 2 })).uncounted).toEqual(['Pacer'])
})

test('a bowler who leaves takes a tenth of the absent score for each frame left', async () => {
  const league = await startedLeague()
  await league.start()
  await league.bowl(6)
  await league.call('lanes.removeBowler', { lineId: (await league.line('Ann')).id })
  expect((await league.boxes('Owls'))[0]).toEqual(['Ann', `partial ${48 + 4 * 14}`, 'absent 140'])
})

test('a line-up named ahead reaches the lane, and whoever bowled ahead stays off it', async () => {
  const league = await startedLeague({ firstDay: '2026-03-13' })
  await league.card(1, { Owls: ['Ann 170 171', 'Sue . .'], Foxes: ['Di A A', 'Cy . .'] })
  league.wait(7 * 24 * 60)
  await league.start()
  expect(await league.names()).toEqual([['Sue'], ['Di', 'Cy']])
  expect((await league.line('Di')).presence).toBe('skipped')
  await league.bowl()
  expect((await league.side(1, 'Owls')).columns[0]).toMatchObject({ total: 170 + 63 + 80 + 72, won: 1 })
  expect(league.rows('SELECT DISTINCT businessDay FROM lines WHERE total > 100')).toEqual([
    { businessDay: '2026-03-06' },
  ])
})

test('a substitute takes over a place on the lane, and undo gives it back', async () => {
  const league = await startedLeague()
  await league.start()
  await league.absent('Bob')
  await league.card(1, { Owls: ['Ann . .', 'Sue . .'] })
  expect(await league.line('Sue')).toMatchObject({ presence: 'here', handicap: 72 })
  await league.call('lanes.undo', { lane: 1 })
  expect((await league.boxes('Owls'))[1]).toEqual(['Bob', 'absent 160', 'absent 160'])
})

test('undoing a start leaves the week as it was', async () => {
  const league = await startedLeague()
  const before = await league.week()
  await league.start()
  await expect(
    league.call('leagues.start', {
      weekId: before.week.id,
      pairs: [{ matchId: before.matches[0].id, lane: 5, teamIds: before.matches[0].canStart }],
    }),
  ).rejects.toThrow('Owls has started already')
  await league.call('lanes.undo', { lane: 1 })
  expect(await league.week()).toEqual(before)
  await league.card(1, { Owls: ['Sue . .', 'Bob . .'] })
  expect((await league.answer('lanes.redo', { lane: 1 })).code).toBe('nothing-to-redo')
})

test('a ball corrected on the lane moves the league’s figures', async () => {
  const league = await startedLeague({ rules: { games: 1, handicapped: false } })
  await league.start()
  await league.bowl()
  expect((await league.side(1, 'Owls')).won).toBe(1)
  const { id: lineId } = await league.line('Ann')
  await league.call('lanes.close', { lane: 1 })
  await league.call('lanes.correctBall', {
    lineId,
    frame: 0,
    position: 0,
    entry: { pins: 5 },
    confirmed: true,
  })
  expect((await league.side(1, 'Owls')).won).toBe(2)

  const { warnings } = await league.card(1, { Owls: ['Ann 90', 'Bob 80'] })
  expect(warnings).toEqual([expect.stringContaining('Ann’s game 1 loses its frames')])
})

test('a night on paper is typed into the lines of its own visit', async () => {
  const league = await startedLeague()
  await league.start(1, 'paper')
  await league.card(1, { Owls: ['Ann A 150', 'Bob 170 A'], Foxes: ['Cy 160 160', 'Di 180 .'] })
  expect(await league.boxes('Owls')).toEqual([
    ['Ann', 'absent 140', 'bowled 150'],
    ['Bob', 'bowled 170', 'absent 160'],
  ])
  expect((await league.week()).openWeeks).toEqual([1])
  expect(league.rows('SELECT DISTINCT visitId FROM lines')).toHaveLength(1)
})

test('a card cannot move a live lane past the game that it is bowling', async () => {
  const league = await startedLeague()
  await league.start()
  await expect(league.card(1, { Owls: ['Ann 150 150', 'Bob . .'] })).rejects.toThrow(
    'Lane 1 is still on game 1',
  )
})

test('a forfeit on the lanes leaves the other team bowling alone', async () => {
  const league = await startedLeague()
  await league.start()
  await league.card(1, { Foxes: 'forfeit' })
  await league.bowl()
  await league.call('lanes.nextGame', { lane: 1 })
  expect(await league.names()).toEqual([['Ann', 'Bob'], []])
  await league.bowl()
  expect(await league.side(1, 'Owls')).toMatchObject({ won: 0, unearned: 3 })
})

test('teams that keep their lanes are one match all the same', async () => {
  const league = await startedLeague({ rules: { changeLanes: false, games: 1 } })
  await league.start()
  expect(await league.names()).toEqual([['Ann', 'Bob']])
  await league.bowl()
  expect((await league.call('leagues.onLane', { lane: 2 })).match.isComplete).toBe(true)
})

test.each([
  [{ Owls: ['Ann 301 .', 'Bob . .'] }, 'Ann, game 1: 301 is more than a perfect 300.'],
  [{ Owls: ['Ann . .', 'Cy . .'] }, 'Cy is on the card twice.'],
  [{ Owls: ['Ann 100 .', '+Sue 100 .'] }, 'Ann and Sue share a place, so only one can bowl game 1.'],
  [{ Owls: [null, null] }, 'Owls has no bowlers.'],
])('a card that could not have been bowled is refused: %j', async (typed, message) => {
  const league = await testLeague()
  await expect(league.card(1, typed)).rejects.toThrow(message)
  expect(league.rows('SELECT * FROM leagueEntries')).toEqual([])
})
