import { expect, test } from 'vitest'
import { testDesk } from '../../../main/desk.testing'
import { gameText } from './game-text'

test('the overhead says “Game over” only once a bowler who was skipped has finished too', async () => {
  const desk = testDesk()
  await desk.call('floor.open', { lanes: [1], bowlers: [{ name: 'Maria' }, { name: 'Dev' }] })
  const sheet = async () => (await desk.call('floor.lanes', [1]))[0].sheet
  async function strikes(count) {
    for (let ball = 0; ball < count; ball++) await desk.call('lanes.ball', { lane: 1, entry: { pins: 10 } })
  }
  await strikes(3)
  await desk.call('lanes.skip', { lane: 1 })
  await strikes(10)
  const waiting = await sheet()
  expect([waiting.isGameOver, gameText(waiting, 1)]).toEqual([true, 'Game 1'])
  await desk.call('lanes.choose', { lineId: waiting.stillToBowl[0] })
  await strikes(11)
  expect(gameText(await sheet(), 1)).toBe('Game over')
})
