import { expect, test } from 'vitest'
import { deskWithLane } from './lanes.testing'

async function typeRow(desk, lineId, marks) {
  for (const mark of marks) await desk.call('lanes.typeMark', { lineId, mark })
}

const linesOf = async (desk, visitId) =>
  (await desk.call('lanes.visit', { visitId })).squads[0].games.flatMap(({ lines }) => lines)

test('a sheet typed up days later fills its own visit, and is no correction', async () => {
  const desk = await deskWithLane(['Maria'], { scoring: 'paper', plannedGames: 2 })
  await desk.call('lanes.close', { lane: 1 })
  desk.wait(3 * 24 * 60)
  expect(await desk.call('lanes.untypedSheets')).toMatchObject([{ id: 1, lane: 1 }])

  await desk.call('lanes.openSheet', { visitId: 1 })
  const [first, second] = await linesOf(desk, 1)
  await typeRow(desk, first.id, '816/XX359/X6/X7/8')
  await desk.call('lanes.typeBack', { lineId: first.id })
  await typeRow(desk, first.id, '9')
  await desk.call('lanes.typeTotal', { lineId: first.id, total: 175 })
  await desk.call('lanes.typeTotal', { lineId: second.id, total: 142 })

  const common = { businessDay: '2026-03-06', lane: 1, source: 'paper', state: 'complete', corrected: 0 }
  expect(desk.rows('SELECT * FROM lines')).toMatchObject([
    { ...common, total: 177, pencilledTotal: 175 },
    { ...common, total: 142, balls: '' },
  ])
  expect(await desk.call('lanes.untypedSheets')).toEqual([])
})

test('retyping a game on a later day is a correction', async () => {
  const desk = await deskWithLane()
  const visitId = await desk.call('lanes.newSheet', {
    day: '2026-01-02',
    lane: null,
    games: 1,
    bowlers: [{ name: 'Sam' }],
  })
  await desk.call('lanes.typeTotal', { lineId: desk.idOf('Sam'), total: 120 })
  desk.wait(24 * 60)
  await desk.call('lanes.typeTotal', { lineId: desk.idOf('Sam'), total: 210 })
  expect(await desk.call('lanes.visit', { visitId })).toMatchObject({
    businessDay: '2026-01-02',
    corrections: [{ name: 'Sam', before: '120', after: '210' }],
  })
})

test.each([
  ['369', [...'11229-'], '11 22 X 9-'],
  ['369', [...'1122X9-'], '11 22 X X 9- X'],
  ['candlepin', [...'33X5/'], '334 5/'],
  ['fivepin', ['H', '/', '13', '-', '2', 'X'], 'H/ [13]-2 X'],
])('%s is typed as its sheet shows it', async (format, marks, expected) => {
  const desk = await deskWithLane(['Maria'], { format, scoring: 'paper' })
  await typeRow(desk, desk.idOf('Maria'), marks)
  expect(desk.marks('Maria')).toBe(expected)
})

test.each([
  ['lanes.typeMark', { mark: 'Q' }, '“Q” is not a mark in Ten-pin.'],
  ['lanes.typeTotal', { total: 301 }, '301 is more than a perfect 300.'],
  [
    'lanes.newSheet',
    { day: '2026-03-07', lane: null, games: 1, bowlers: [{ name: '' }] },
    'That day has not come yet.',
  ],
  ['lanes.openSheet', { visitId: 99 }, 'There is no sheet 99.'],
])('%s refuses %j', async (call, input, message) => {
  const desk = await deskWithLane()
  expect(await desk.refusal(call, { lineId: desk.idOf('Maria'), ...input })).toBe(message)
})
