import { expect, test } from 'vitest'
import { deskWithHistory } from './history.testing'

const classic = '81 6/ X X 35 9/ X 6/ X 7/9'

async function deskWithVisits() {
  const desk = deskWithHistory()
  await desk.visit(
    '2026-02-06',
    [
      { name: 'Dev', games: [120, 190] },
      { name: 'Zoë', games: [classic, 150] },
    ],
    { party: 'Núñez', lane: 5 },
  )
  await desk.visit('2026-03-06', [{ name: 'Team 1', games: [99] }])
  const found = async (filter, more = {}) =>
    (await desk.call('history.page', { filter, ...more })).entries.map(({ visitId }) => visitId)
  return { ...desk, found }
}

test.each([
  ['', [2, 1]],
  ['ZOE', [1]],
  ['nune', [1]],
  ['e', [2, 1]],
  ['#2', [2]],
  ['Sheet 1', [1]],
  ['1', [1, 2]],
  ['%', []],
  ['" OR *', []],
])('“%s” finds sheets %j', async (text, sheets) => {
  expect(await (await deskWithVisits()).found({ text })).toEqual(sheets)
})

test('an entry leads with whoever was looked for, and their best game', async () => {
  const { call } = await deskWithVisits()
  const { entries } = await call('history.page', { filter: { text: 'zoe' } })
  expect(entries).toMatchObject([{ party: 'Núñez', names: ['Zoë', 'Dev'], lanes: [5], games: 2, high: 177 }])
})

test('totals and the printed list follow the filter', async () => {
  const { call } = await deskWithVisits()
  const figures = [{ format: 'tenpin', games: 2, average: 163, high: 177 }]
  expect(await call('history.totals', { text: 'zoe' })).toEqual(figures)
  expect(await call('history.list', { filter: { text: 'zoe' }, sort: 'highest' })).toMatchObject({
    games: [
      { name: 'Zoë', marks: classic, total: 177 },
      { marks: '', total: 150 },
    ],
    totals: figures,
  })
})

test('a paper sheet with nothing typed up is listed, but is no game', async () => {
  const desk = deskWithHistory()
  await desk.visit('2026-03-05', [{ name: 'Sam', games: [] }])
  expect((await desk.call('history.page', {})).entries).toMatchObject([{ note: 'blank', high: null }])
  expect(await desk.call('history.totals', {})).toEqual([])
})

test('a deleted visit is found only among the deleted, until it is restored', async () => {
  const { call, found, lineIds } = await deskWithVisits()
  await call('history.delete', { lineIds: lineIds(1) })
  expect([await found({}), await found({ deleted: true })]).toEqual([[2], [1]])
  expect((await call('history.sheet', { visitId: 1 })).apart).toHaveLength(4)
  await call('history.restore', { lineIds: lineIds(1) })
  expect([await found({}), await found({ deleted: true })]).toEqual([[2, 1], []])
})

test('only a manager deletes from an earlier day', async () => {
  const desk = await deskWithVisits()
  await desk.call('accounts.add', { username: 'Mo', password: 'pins and needles', role: 'manager' })
  await desk.call('accounts.signOut')
  expect((await desk.answer('history.delete', { lineIds: desk.lineIds(2) })).ok).toBe(true)
  expect((await desk.answer('history.delete', { lineIds: desk.lineIds(1) })).code).toBe('needs-manager')
})

test('a game on a lane cannot be deleted, nor a deleted one put back on its lane by undo', async () => {
  const { call, refusal, lineIds } = deskWithHistory()
  await call('floor.open', { bowlers: [{ name: 'Maria' }] })
  await call('lanes.ball', { lane: 1, entry: { pins: 7 } })
  expect(await refusal('history.delete', { lineIds: lineIds(1) })).toBe(
    'They are still on lane 1. Close the lane first.',
  )
  await call('lanes.close', { lane: 1, confirmed: true })
  await call('history.delete', { lineIds: lineIds(1) })
  expect(await refusal('lanes.undo', { lane: 1 })).toMatch(/^That cannot be undone/)
})

test.each([
  [{ from: '6 March' }, 'A date is written as 2026-03-31.'],
  [{ minScore: 451 }, 'A score is a whole number from 0 to 450.'],
])('the filter %j is refused', async (filter, message) => {
  expect(await deskWithHistory().refusal('history.page', { filter })).toBe(message)
})
