import { expect, test } from 'vitest'
import { dayMs } from '../../../shared/time'
import { blankHistory } from '../schema'
import { storeOn } from '../store'
import { createCommandLog } from './commands'

test('a day’s old answers are pruned a few at a command, until none is left', () => {
  const store = storeOn(blankHistory())
  let nowMs = 0
  const log = createCommandLog(store, () => nowMs)
  for (let index = 0; index < 700; index++) log.add(`old ${index}`, 'lanes.ball', index)
  nowMs = 3 * dayMs
  const left = ['a', 'b', 'c'].map((id) => {
    log.add(id, 'lanes.ball', null)
    return store.all('SELECT id FROM commands').length
  })
  expect(left).toEqual([401, 102, 3])
})

test('old answers can be forgotten ahead, and their ids and the latest answers stay', () => {
  const store = storeOn(blankHistory())
  let nowMs = 0
  const log = createCommandLog(store, () => nowMs)
  for (let index = 0; index < 1500; index++) log.add(`old ${index}`, 'lanes.ball', index)
  nowMs = dayMs
  log.add('new', 'lanes.ball', 7)
  expect([log.forgetOldAnswers(), log.forgetOldAnswers()]).toEqual([true, false])
  expect(['old 1499', 'new'].map((id) => log.find(id))).toEqual([
    { name: 'lanes.ball', value: undefined },
    { name: 'lanes.ball', value: 7 },
  ])
})
