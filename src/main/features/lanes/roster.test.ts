import { expect, test } from 'vitest'
import { deskWithLane } from './lanes.testing'

test('a skipped bowler is passed over until brought back, and then catches up', async () => {
  const desk = await deskWithLane()
  await desk.bowl('7')
  await desk.call('lanes.skip', { lane: 1 })
  await desk.bowl('X X X')
  await desk.call('lanes.choose', { lineId: desk.idOf('Maria') })
  await desk.bowl('/ 11 22 33')
  expect([desk.marks('Maria'), desk.marks('Dev'), await desk.up()]).toEqual(['7/ 11 22 33', 'X X X', 'Dev'])
})

test('the game ends when everyone who is not skipped has finished', async () => {
  const desk = await deskWithLane()
  await desk.call('lanes.skip', { lane: 1 })
  await desk.bowl('X'.repeat(12))
  expect((await desk.view()).sheet.isGameOver).toBe(true)
  expect(await desk.refusal('lanes.nextGame', { lane: 1 })).toBe('Maria has not finished this game.')
})

test('a late bowler catches up, or starts at the current frame and stays out of averages', async () => {
  const desk = await deskWithLane(['Maria'])
  await desk.bowl('X X')
  await desk.call('lanes.addBowlers', { lane: 1, bowlers: [{ name: 'Zoë' }], catchUp: false })
  await desk.call('lanes.addBowlers', { lane: 1, bowlers: [{ name: 'Sam' }] })
  await desk.bowl('11 22 X 9-')
  expect([desk.marks('Zoë'), desk.marks('Sam')]).toEqual(['. . 9-', '11 22'])
  await desk.bowl('--'.repeat(22))
  const { series } = await desk.call('lanes.visit', { visitId: 1 })
  expect(series.map(({ name, average }) => [name, average])).toEqual([
    ['Maria', 60],
    ['Zoë', null],
    ['Sam', 6],
  ])
})

test('a game with a bowler skipped in frame 5 has them still to bowl, until they have', async () => {
  const desk = await deskWithLane()
  await desk.bowl('X'.repeat(8))
  await desk.call('lanes.skip', { lane: 1 })
  await desk.bowl('X'.repeat(8))
  const waitedFor = async () => {
    const { sheet, tile } = await desk.view()
    return [sheet.stillToBowl, tile.play.stillToBowl]
  }
  expect(await waitedFor()).toEqual([[desk.idOf('Maria')], 1])
  await desk.call('lanes.choose', { lineId: desk.idOf('Maria') })
  await desk.bowl('X'.repeat(8))
  expect(await waitedFor()).toEqual([[], 0])
})

test('a late candlepin bowler starts at the frame that the desk offered', async () => {
  const desk = await deskWithLane(['Maria'], { format: 'candlepin', framesPerTurn: 2 })
  await desk.bowl('X X X')
  expect((await desk.view()).tile.play.frameNumber).toBe(4)
  await desk.call('lanes.addBowlers', { lane: 1, bowlers: [{ name: 'Zoë' }], catchUp: false })
  await desk.bowl('X X')
  expect([desk.marks('Maria'), desk.marks('Zoë'), await desk.up()]).toEqual(['X X X X', '. . . X', 'Maria'])
})

test('a late bowler who has bowled the tenth has finished', async () => {
  const desk = await deskWithLane(['Maria'])
  await desk.bowl('X'.repeat(9))
  await desk.call('lanes.addBowlers', { lane: 1, bowlers: [{ name: 'Zoë' }], catchUp: false })
  await desk.bowl('XXX 9-')
  expect((await desk.view()).sheet).toMatchObject({ isGameOver: true, stillToBowl: [] })
  expect((await desk.answer('lanes.nextGame', { lane: 1 })).ok).toBe(true)
})

test('the lane that a bowler left is redrawn when they are renamed on another', async () => {
  const desk = await deskWithLane(['Maria', 'Eve'])
  await desk.open(['Sam'], { lanes: [4] })
  await desk.call('lanes.moveBowler', { lineId: desk.idOf('Eve'), to: 4 })
  const { notices } = await desk.answer('lanes.editBowler', { lineId: desk.idOf('Eve'), name: 'Eva' })
  const { payload } = JSON.parse(notices).find(({ name }) => name === 'floor.changed')
  expect(payload.find(({ tile }) => tile.lane === 1)?.lastEntry).toBe('moved Eva to lane 4')
})

test('a closed visit’s party and guests can be renamed', async () => {
  const desk = await deskWithLane(['Mraia'], { party: 'Wroks' })
  await desk.bowl('X'.repeat(12))
  await desk.call('lanes.close', { lane: 1 })
  await desk.call('lanes.renameParty', { visitId: 1, party: 'Works' })
  await desk.call('lanes.editBowler', { lineId: desk.idOf('Mraia'), name: 'Maria' })
  expect(await desk.call('lanes.visit', { visitId: 1 })).toMatchObject({
    party: 'Works',
    series: [{ name: 'Maria', total: 300 }],
  })
})

test('a bowler renamed in frame 5 keeps every ball, in earlier games too', async () => {
  const desk = await deskWithLane(['Mraia'])
  await desk.bowl('X'.repeat(12))
  await desk.call('lanes.nextGame', { lane: 1 })
  await desk.bowl('81 6/ X X 3')
  await desk.call('lanes.editBowler', { lineId: desk.idOf('Mraia'), name: 'Maria' })
  expect(desk.marks('Maria')).toBe('81 6/ X X 3')
  expect((await desk.call('lanes.visit', { visitId: 1 })).series).toMatchObject([
    { name: 'Maria', total: 368 },
  ])
})

test('no-tap is set per bowler, unless the frames so far contradict it', async () => {
  const desk = await deskWithLane()
  await desk.call('lanes.editBowler', { lineId: desk.idOf('Maria'), format: 'notap9' })
  await desk.bowl('9 9/')
  expect([desk.marks('Maria'), desk.row('Maria').balls, desk.marks('Dev')]).toEqual(['X', '9', '9/'])
  expect((await desk.answer('lanes.editBowler', { lineId: desk.idOf('Dev'), format: 'notap9' })).code).toBe(
    'wrong-format',
  )
})

test('someone who leaves keeps their balls on the sheet, and is not in the next game', async () => {
  const desk = await deskWithLane(['Maria', 'Dev', 'Sam'])
  await desk.bowl('X')
  await desk.call('lanes.removeBowler', { lineId: desk.idOf('Maria') })
  await desk.call('lanes.removeBowler', { lineId: desk.idOf('Sam') })
  expect(await desk.refusal('lanes.removeBowler', { lineId: desk.idOf('Dev') })).toMatch(/only bowler/)
  await desk.call('lanes.nextGame', { lane: 1, confirmed: true })
  const { games } = (await desk.call('lanes.visit', { visitId: 1 })).squads[0]
  expect(games.map(({ lines }) => lines.map(({ name, total }) => `${name} ${total}`))).toEqual([
    ['Maria 10', 'Dev 0'],
    ['Dev 0'],
  ])
})

test('a bowler takes their game to another lane, and a lane left empty closes', async () => {
  const desk = await deskWithLane()
  await desk.bowl('X 7')
  await desk.call('lanes.moveBowler', { lineId: desk.idOf('Dev'), to: 2 })
  await desk.bowl('/', 2)
  await desk.call('lanes.moveBowler', { lineId: desk.idOf('Maria'), to: 2 })
  expect((await desk.view(1)).sheet).toBeNull()
  expect((await desk.view(2)).sheet.squads[0].lines.map(({ name, total }) => [name, total])).toEqual([
    ['Dev', 10],
    ['Maria', 10],
  ])
})

test.each([
  [{ bowlers: Array(13).fill({ name: '' }) }, 'A lane takes at most 12 bowlers.'],
  [{ bowlers: [{ name: 'x'.repeat(61) }] }, 'A name is at most 60 characters.'],
  [{ lanes: [1] }, 'Lane 1 is in use.'],
  [{ lanes: [2, 13] }, 'There is no lane 13.'],
  [{ lanes: 12 }, 'Only 11 of the 12 lanes needed are free.'],
])('opening is refused whole, naming the cause (%#)', async (input, message) => {
  const desk = await deskWithLane()
  expect(await desk.refusal('floor.open', input)).toBe(message)
  expect(desk.rows('SELECT id FROM visits')).toHaveLength(1)
})
