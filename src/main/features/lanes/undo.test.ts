import { expect, test } from 'vitest'
import { deskWithLane } from './lanes.testing'

test('undo follows the game to its new lane, and survives a restart', async () => {
  const desk = await deskWithLane()
  await desk.bowl('X')
  await desk.call('lanes.transfer', { from: 1, to: 5 })
  desk.restart()
  expect(await desk.call('lanes.undo', { lane: 5 })).toEqual({ what: 'moved from lane 1 to lane 5', lane: 1 })
  expect(await desk.call('lanes.undo', { lane: 1 })).toEqual({ what: 'Maria, frame 1, strike', lane: 1 })
  expect(await desk.call('lanes.redo', { lane: 1 })).toEqual({ what: 'Maria, frame 1, strike', lane: 1 })
})

test('each lane has its own undo, and a new ball ends redo', async () => {
  const desk = await deskWithLane()
  await desk.open(['Sam'])
  await desk.bowl('7', 1)
  await desk.bowl('X', 2)
  await desk.call('lanes.undo', { lane: 1 })
  await desk.bowl('6', 1)
  expect([desk.marks('Maria'), desk.marks('Sam')]).toEqual(['6', 'X'])
  expect(await desk.refusal('lanes.redo', { lane: 1 })).toBe('There is nothing to redo on lane 1.')
})

test('an undo that cannot be made says why', async () => {
  const desk = await deskWithLane()
  await desk.call('lanes.transfer', { from: 1, to: 5 })
  await desk.open(['Sam'], { lanes: [1] })
  expect(await desk.refusal('lanes.undo', { lane: 5 })).toBe(
    'That cannot be undone: lane 1 has been used since.',
  )

  await desk.call('lanes.transfer', { from: 1, to: 5 })
  await desk.bowl('X', 1)
  expect(await desk.refusal('lanes.undo', { lane: 5 })).toBe(
    'That cannot be undone: more has happened on lane 1 since.',
  )
})

test('a sheet number is never used again, even when its opening is undone', async () => {
  const desk = await deskWithLane()
  await desk.call('lanes.undo', { lane: 1 })
  expect((await desk.open(['Sam'])).visitId).toBe(2)
})

test('the day after it closes a visit is final, and its plain balls leave the journal', async () => {
  const desk = await deskWithLane(['Maria'])
  await desk.bowl('X 72')
  await desk.call('lanes.close', { lane: 1, confirmed: true })
  desk.wait(24 * 60)
  expect(await desk.refusal('lanes.undo', { lane: 1 })).toBe('There is nothing to undo on lane 1.')
  await desk.open(['Sam'], { lanes: [2] })
  expect(desk.rows('SELECT kind FROM journal').map(({ kind }) => kind)).toEqual(['open', 'close', 'open'])
  expect(desk.marks('Maria')).toBe('X 72')
})

test('the journal holds no names', async () => {
  const desk = await deskWithLane(['Maria', 'Dev'], { party: 'Ruiz' })
  await desk.call('lanes.editBowler', { lineId: desk.idOf('Maria'), name: 'Mariana' })
  await desk.call('lanes.removeBowler', { lineId: desk.idOf('Dev') })
  expect(JSON.stringify(desk.rows('SELECT * FROM journal'))).not.toMatch(/Maria|Dev|Ruiz/)
})

test('a tile estimates the finish from the head count, then from the lane’s own pace', async () => {
  const desk = await deskWithLane(['Maria', 'Dev'], { plannedGames: 2 })
  const minutesLeft = async () => ((await desk.view()).tile.play.endsAtMs - desk.clock.now()) / 60_000
  desk.wait(5)
  expect(await minutesLeft()).toBe(35)
  await desk.bowl('X'.repeat(10))
  desk.wait(25)
  // Ten frames took 30 minutes. Weighed against the usual one minute each, the other 30 take two each.
  expect(await minutesLeft()).toBe(60)
  expect((await desk.view()).tile.play).toMatchObject({ progress: 0.25, frameNumber: 6 })
})
