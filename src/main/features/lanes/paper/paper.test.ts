import { expect, test } from 'vitest'
import { deskWithLane } from '../lanes.testing'

async function typeRow(desk, lineId, marks) {
  for (const mark of marks) await desk.call('lanes.typeMark', { lineId, mark })
}

const linesOf = async (desk, visitId) =>
  (await desk.call('lanes.visit', { visitId })).squads[0].games.flatMap(({ lines }) => lines)

test('a sheet typed up days later fills its own visit, and is no correction', async () => {
  const desk = await deskWithLane(['Maria'], { scoring: 'paper', plannedGames: 2 })
  await desk.call('lanes.close', { lane: 1 })
  desk.wait(3 * 24 * 60)
  expect(await desk.call('lanes.untypedSheets')).toMatchObject([{ id: 1, lane: 1, party: 'Maria' }])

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

test.each([
  [
    'takes the place of typed balls that stop short',
    '150',
    true,
    { total: 150, state: 'complete', balls: '' },
  ],
  ['is only a check on them when it is not the score', '150', false, { total: 6, pencilledTotal: 150 }],
  ['is only a check on a whole game', '9-'.repeat(10), true, { total: 90, pencilledTotal: 150 }],
])('a total %s', async (_, marks, isScore, stored) => {
  const desk = await deskWithLane(['Tom'], { scoring: 'paper' })
  await typeRow(desk, 1, marks)
  await desk.call('lanes.typeTotal', { lineId: 1, total: 150, isScore })
  expect(desk.rows('SELECT * FROM lines')).toMatchObject([stored])
})

test('a sheet waits while a printed row is untyped or flagged, unless there is nothing more to type', async () => {
  const desk = await deskWithLane(['Tom', 'Uma'], { scoring: 'paper' })
  const waiting = async () =>
    (await desk.call('lanes.untypedSheets')).map((each) => [
      each.typedCount,
      each.rowCount,
      each.flaggedCount,
    ])
  await desk.call('lanes.typeTotal', { lineId: 1, total: 150 })
  expect(await waiting()).toEqual([[1, 4, 0]])
  await desk.call('lanes.markTyped', { visitId: 1 })
  expect(await waiting()).toEqual([])

  await desk.call('lanes.openSheet', { visitId: 1, games: 2 })
  for (const lineId of [2, 3, 4]) await desk.call('lanes.typeTotal', { lineId, total: 120 })
  await desk.call('lanes.flagRow', { lineId: 2, reason: 'A stray key' })
  desk.restart()
  expect(await waiting()).toEqual([[4, 4, 1]])
  await desk.call('lanes.typeTotal', { lineId: 2, total: 121 })
  expect(await waiting()).toEqual([])
})

test.each([
  ['paper', 'lanes.openSheet', { visitId: 1, games: 2 }],
  ['paper', 'lanes.nextGame', { lane: 1 }],
  ['paper', 'lanes.addSheetBowler', { squadId: 1, bowler: { name: 'Uma' } }],
  ['live', 'lanes.addSheetGame', { squadId: 1 }],
])('on a %s lane left open overnight, %s adds to the day of the visit', async (scoring, call, input) => {
  const desk = await deskWithLane(['Tom'], { scoring })
  desk.wait(15 * 60)
  await desk.call(call, input)
  expect(desk.rows('SELECT businessDay, minuteOfDay, lane FROM lines')).toEqual(
    Array(2).fill({ businessDay: '2026-03-06', minuteOfDay: 19 * 60, lane: 1 }),
  )
})

test('typing into a game that is scored live asks first, and again once a ball has been thrown', async () => {
  const desk = await deskWithLane()
  const mark = { lineId: desk.idOf('Dev'), mark: '1' }
  const warning = 'Sheet 1 (Maria) is being scored live on lane 1, not on paper. Check its number.'
  expect(await desk.refusal('lanes.typeMark', mark)).toBe(warning)
  expect(await desk.refusal('lanes.openSheet', { visitId: 1, games: 2 })).toBe(warning)
  await desk.call('lanes.typeMark', { ...mark, confirmed: true })
  await desk.call('lanes.typeMark', mark)
  await desk.bowl('X')
  await desk.call('lanes.close', { lane: 1, confirmed: true })
  expect(await desk.refusal('lanes.typeMark', mark)).toMatch(/was scored live/)
  expect(await desk.refusal('lanes.typeClear', { lineId: desk.idOf('Maria') })).toMatch(
    /Correct it from History/,
  )
})

test('a paper lane has nobody up and takes no ball, until it is scored live instead', async () => {
  const desk = await deskWithLane(['Tom'], { scoring: 'paper' })
  expect(await desk.up()).toBeNull()
  expect((await desk.answer('lanes.ball', { lane: 1, entry: { pins: 7 } })).code).toBe('on-paper')
  await desk.call('lanes.scoreLive', { lane: 1 })
  await desk.bowl('7')
  expect(desk.row('Tom')).toMatchObject({ source: 'live', total: 7 })
})

test('a ball never replaces a total, and a row can be emptied to be typed again', async () => {
  const desk = await deskWithLane(['Tom'], { scoring: 'paper' })
  await desk.call('lanes.typeTotal', { lineId: 1, total: 140 })
  expect((await desk.answer('lanes.typeMark', { lineId: 1, mark: '1' })).code).toBe('total-only')
  await desk.call('lanes.typeClear', { lineId: 1 })
  await typeRow(desk, 1, 'X7')
  expect(desk.row('Tom')).toMatchObject({ total: 24, pencilledTotal: null })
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
