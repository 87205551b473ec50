import { describe, expect, test } from 'vitest'
import { deskWithLane } from './lanes.testing'

const box = (desk, name, frame, ball) => ({ lineId: desk.idOf(name), frame: frame - 1, position: ball - 1 })

describe('whose turn', () => {
  test.each([
    ['the first bowler begins', {}, '', 'Maria'],
    ['a frame is finished by whoever began it', {}, '7', 'Maria'],
    ['a strike ends the turn', {}, 'X', 'Dev'],
    ['the order comes round', {}, 'X 72', 'Maria'],
    ['the tenth keeps the turn for its fill balls', {}, `${'X'.repeat(18)} XX`, 'Maria'],
    ['nobody is up once all have finished', {}, `${'X'.repeat(18)} XXX 7-`, null],
    ['a given frame counts as done', { format: '369' }, '11 11 11 11 11', 'Dev'],
    ['candlepin has three balls', { format: 'candlepin' }, '11', 'Maria'],
    ['two frames a turn', { format: 'candlepin', framesPerTurn: 2 }, 'X', 'Maria'],
    ['two frames a turn, then the next', { format: 'candlepin', framesPerTurn: 2 }, 'X 111 X', 'Dev'],
  ])('%s', async (_, options, balls, up) => {
    const desk = await deskWithLane(['Maria', 'Dev'], options)
    await desk.bowl(balls)
    expect(await desk.up()).toBe(up)
  })

  test('a league’s pair has one bowler up on each lane, and teams change lanes each frame', async () => {
    const desk = await deskWithLane(['Walk-in'])
    const { lanes } = desk.features()
    const team = (lane, ...names) => ({ lane, bowlers: names.map((name) => ({ name })) })
    const opening = { party: '', scoring: 'live', plannedGames: 3, framesPerTurn: 1, crossLanes: true }
    desk.act((action) =>
      lanes.open(action, { ...opening, squads: [team(3, 'A1', 'A2'), team(4, 'B1', 'B2')] }),
    )

    expect([await desk.up(3), await desk.up(4)]).toEqual(['A1', 'B1'])
    await desk.bowl('X 9-', 3)
    expect([await desk.up(3), await desk.up(4)]).toEqual([null, 'B1'])
    await desk.bowl('X 72 81', 4)
    expect([await desk.up(3), await desk.up(4)]).toEqual(['B1', 'A2'])
    expect(desk.marks('A1')).toBe('X 81')
  })
})

test('a 6 followed by an 8 is refused with the reason, and changes nothing', async () => {
  const desk = await deskWithLane()
  await desk.bowl('6')
  const before = [desk.rows('SELECT * FROM lines'), desk.rows('SELECT * FROM journal')]
  expect(await desk.answer('lanes.ball', { lane: 1, entry: { pins: 8 } })).toEqual({
    ok: false,
    code: 'invalid-ball',
    message: 'Only 4 pins are standing.',
  })
  expect([desk.rows('SELECT * FROM lines'), desk.rows('SELECT * FROM journal')]).toEqual(before)
})

test.each([
  ['lanes.ball', { entry: { pins: 0 } }],
  ['lanes.ball', { entry: { pins: 0, foul: true } }],
  ['lanes.split', {}],
  ['lanes.skip', {}],
])('a stray key cannot change a finished game: %s %j', async (call, input) => {
  const desk = await deskWithLane(['Maria'])
  await desk.bowl(`${'X'.repeat(11)}7`)
  const before = desk.row('Maria')
  expect((await desk.answer(call, { lane: 1, ...input })).code).toBe('game-over')
  expect(desk.row('Maria')).toEqual(before)
})

test('S circles the last first ball, even after the turn has passed', async () => {
  const desk = await deskWithLane()
  await desk.bowl('81')
  await desk.call('lanes.split', { lane: 1 })
  expect(desk.marks('Maria')).toBe('(8)1')
  await desk.call('lanes.split', { lane: 1 })
  expect(desk.marks('Maria')).toBe('81')
  await desk.bowl('9')
  expect(await desk.refusal('lanes.split', { lane: 1 })).toBe('A split leaves at least two pins.')
})

describe('corrections', () => {
  test('an asked-for ball that is left owing never takes the turn, and keeps the line unfinished', async () => {
    const desk = await deskWithLane()
    await desk.bowl('X')
    const asked = await desk.call('lanes.fixBall', { ...box(desk, 'Maria', 1, 1), entry: { pins: 8 } })
    expect(asked).toMatchObject({ ...box(desk, 'Maria', 1, 2), standing: 2 })
    expect(await desk.up()).toBe('Dev')
    await desk.bowl('X'.repeat(23))
    expect(await desk.up()).toBeNull()
    expect(desk.row('Maria')).toMatchObject({ state: 'unfinished', total: 278 })

    expect(await desk.call('lanes.fixBall', { ...box(desk, 'Maria', 1, 2), entry: { pins: '/' } })).toBeNull()
    expect(desk.row('Maria')).toMatchObject({ state: 'complete', total: 290, corrected: 0 })
  })

  test('only a change to the live frame changes the turn', async () => {
    const desk = await deskWithLane()
    await desk.bowl('7')
    await desk.call('lanes.fixBall', { ...box(desk, 'Maria', 1, 1), entry: { pins: 6 } })
    expect(await desk.up()).toBe('Maria')
    await desk.call('lanes.fixBall', { ...box(desk, 'Maria', 1, 1), entry: { pins: 'X' } })
    expect(await desk.up()).toBe('Dev')
  })

  test('a tenth-frame strike corrected to 7 rebuilds the racks after it, and undo restores them', async () => {
    const desk = await deskWithLane(['Maria'])
    await desk.bowl('X'.repeat(12))
    const asked = await desk.call('lanes.fixBall', { ...box(desk, 'Maria', 10, 1), entry: { pins: 7 } })
    expect(asked).toMatchObject({ position: 1, standing: 3, canStrike: false, counts: [0, 1, 2, 3] })
    await desk.call('lanes.undo', { lane: 1 })
    expect(desk.row('Maria')).toMatchObject({ total: 300, state: 'complete' })
  })

  test('a frame typed under the wrong name is moved, or swapped', async () => {
    const desk = await deskWithLane()
    const both = { lineId: desk.idOf('Maria'), otherLineId: desk.idOf('Dev') }
    await desk.bowl('X 72 9/')
    await desk.call('lanes.fixFrame', { ...both, frame: 1 })
    expect([desk.marks('Maria'), desk.marks('Dev'), await desk.up()]).toEqual(['X', '72 9/', 'Maria'])
    await desk.call('lanes.fixFrame', { ...both, frame: 0 })
    expect([desk.marks('Maria'), desk.marks('Dev')]).toEqual(['72', 'X 9/'])
  })

  test.each([
    ['a first ball', '', 'X X 7', 3, ['X X', '7'], '2', ['X X', '72']],
    ['a whole frame', '', 'X X 9/', 3, ['X X', '9/'], '4', ['X X', '9/ 4']],
    ['the rest of a frame', '6', 'X 3', 3, ['X X', '63'], '4', ['X X', '63 4']],
    ['an earlier frame', '', 'X 81 X', 2, ['X ? X', '81'], '4', ['X ? X', '81 4']],
  ])(
    '%s goes to a bowler who is behind, who then bowls on',
    async (_, own, keyed, frame, moved, next, after) => {
      const desk = await deskWithLane()
      const both = () => [desk.marks('Maria'), desk.marks('Dev')]
      await desk.bowl(`X${own}`)
      await desk.call('lanes.skip', { lane: 1 })
      await desk.bowl(own ? keyed : keyed.slice(1))
      await desk.call('lanes.fixFrame', {
        lineId: desk.idOf('Maria'),
        otherLineId: desk.idOf('Dev'),
        frame: frame - 1,
      })
      expect(both()).toEqual(moved)
      await desk.bowl(next)
      expect(both()).toEqual(after)
    },
  )

  test('a game that is over changes only by a correction, which is recorded and marked', async () => {
    const desk = await deskWithLane(['Maria'])
    await desk.bowl('9-'.repeat(10))
    const change = { ...box(desk, 'Maria', 1, 2), entry: { pins: '/' } }
    await desk.call('lanes.close', { lane: 1 })
    expect((await desk.answer('lanes.fixBall', change)).code).toBe('game-over')

    await desk.call('lanes.correctBall', change)
    const visit = await desk.call('lanes.visit', { visitId: 1 })
    expect(visit.squads[0].games[0].lines[0]).toMatchObject({ total: 100, corrected: true })
    expect(visit.corrections).toMatchObject([
      { name: 'Maria', before: `${'9- '.repeat(10)}= 90`, after: `9/ ${'9- '.repeat(9)}= 100` },
    ])

    await desk.call('lanes.undoCorrection', { lineId: change.lineId })
    expect(desk.row('Maria')).toMatchObject({ total: 90, corrected: 0 })
    expect((await desk.call('lanes.visit', { visitId: 1 })).corrections).toEqual([])
  })

  test('a correction still names who made it, once their account is removed', async () => {
    const desk = await deskWithLane(['Maria'])
    await desk.bowl('9-'.repeat(10))
    const change = { ...box(desk, 'Maria', 1, 2), entry: { pins: '/' } }
    await desk.call('lanes.close', { lane: 1 })
    const { id } = await desk.call('accounts.add', {
      username: 'Mo',
      password: 'pins and needles',
      role: 'manager',
    })
    await desk.call('lanes.correctBall', change)
    await desk.call('accounts.remove', { accountId: id })
    expect((await desk.call('lanes.visit', { visitId: 1 })).corrections).toMatchObject([{ by: 'Mo' }])
  })
})
