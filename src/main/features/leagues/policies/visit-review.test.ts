import { expect, test } from 'vitest'
import { testLeague } from '../leagues.testing'

/** Week 1 is bowled live and tied at 80 a game; week 2 is typed, and it is now a day later. */
async function oldLeague() {
  const league = await testLeague({
    teams: { Owls: ['Ann'], Foxes: ['Cy'] },
    rules: { teamSize: 1, games: 1, changeLanes: false },
  })
  await league.start()
  for (const lane of [1, 2]) {
    for (let ball = 0; ball < 20; ball++) await league.call('lanes.ball', { lane, entry: { pins: 4 } })
    await league.call('lanes.close', { lane })
  }
  league.wait(7 * 24 * 60)
  await league.card(2, { Owls: ['Ann 100'], Foxes: ['Cy 101'] })
  league.wait(24 * 60)
  const [live, , typed] = league.rows(
    'SELECT lines.id FROM lines JOIN names ON names.id = nameId ORDER BY businessDay, text',
  )
  return { ...league, liveId: live.id, typedId: typed.id }
}

const refusal = (...lines) => ({
  ok: false,
  code: 'needs-review',
  message: ['This changes Friday Doubles.', ...lines].join('\n'),
  question: { digest: expect.any(String), detail: expect.any(Object) },
})

test('a ball corrected in History first tells what would move in later weeks', async () => {
  const league = await oldLeague()
  const before = await league.week(2)
  const input = { lineId: league.liveId, frame: 0, position: 0, entry: { pins: 2 } }
  // Ann's average of 78 gives her 127 for 126: week 1 is 205 to 206, and week 2 is 227 all.
  expect(await league.answer('lanes.correctBall', input)).toEqual(
    refusal(
      'Points in week 1: Owls 1 → 0, Foxes 1 → 2; in week 2: Foxes 2 → 1, Owls 0 → 1.',
      'Handicaps in week 1: Ann 126 → 127; in week 2: Ann 126 → 127.',
    ),
  )
  expect(await league.week(2)).toEqual(before)
  await league.call('lanes.correctBall', { ...input, confirmed: true })
  expect((await league.side(2, 'Owls')).won).toBe(1)
})

test('a correction that asks for a second ball is reviewed as the score goes, one key at a time', async () => {
  const league = await oldLeague()
  const key = (position, pins) => ({ lineId: league.liveId, frame: 0, position, entry: { pins } })
  // 4 4 becomes 8 and then 8 1, so the game stands at 80 and then at 81.
  expect(await league.answer('lanes.correctBall', key(0, 8))).toEqual(
    refusal('A match of week 1 would lack a score, and not be final until it has one.'),
  )
  await league.call('lanes.correctBall', { ...key(0, 8), confirmed: true })
  expect(await league.answer('lanes.correctBall', key(1, 1))).toEqual(
    refusal('Handicaps in week 1: Ann 126 → 125; in week 2: Ann 126 → 125.'),
  )
})

test('a correction that moves no point and no handicap is made at once', async () => {
  const league = await oldLeague()
  await league.update({ rules: { handicapped: false } }, true)
  await league.call('lanes.typeTotal', { lineId: league.typedId, total: 90 })
  expect((await league.bowler(2, 'Ann')).pins).toBe(170)
})

test('a total changed on the Paper screen is reviewed', async () => {
  const league = await oldLeague()
  expect(await league.answer('lanes.typeTotal', { lineId: league.typedId, total: 120 })).toEqual(
    refusal(
      'Points in week 2: Foxes 2 → 0, Owls 0 → 2.',
      'Handicaps next week: Ann 117 → 108.',
      'Places: Owls 2 → 1, Foxes 1 → 2.',
    ),
  )
})

test('deleting a league game and restoring it are each reviewed', async () => {
  const league = await oldLeague()
  const before = await league.week(2)
  const lineIds = [league.typedId]
  await expect(league.call('history.delete', { lineIds })).rejects.toThrow(
    /week 2 would lack a score[^]*week 2: Foxes 2 → 0[^]*next week: Ann 117 → 126/,
  )
  expect(await league.week(2)).toEqual(before)
  await league.call('history.delete', { lineIds, confirmed: true })
  expect((await league.week(2)).openWeeks).toEqual([2])

  await expect(league.call('history.restore', { lineIds })).rejects.toThrow('next week: Ann 126 → 117')
  await league.call('history.restore', { lineIds, confirmed: true })
  expect(await league.week(2)).toEqual(before)
})

test('a ball that is typed again after a confirmed take-back is reviewed too', async () => {
  const league = await oldLeague()
  const lineId = league.liveId
  await league.call('lanes.typeBack', { lineId, confirmed: true })
  expect((await league.answer('lanes.typeMark', { lineId, mark: '1' })).message).toMatch(
    /Handicaps in week 1/,
  )
})

test('undoing a correction is reviewed like the correction', async () => {
  const league = await oldLeague()
  const lineId = league.liveId
  await league.call('lanes.correctBall', {
    lineId,
    frame: 0,
    position: 0,
    entry: { pins: 2 },
    confirmed: true,
  })
  expect((await league.answer('lanes.undoCorrection', { lineId })).message).toMatch(/Ann 127 → 126/)
})
