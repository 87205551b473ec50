import { describe, expect, test } from 'vitest'
import { deskWithLane } from './features/lanes/lanes.testing'
import { testLeague } from './features/leagues/leagues.testing'

// What one feature does to another's rows. `walk/walk.test.ts` looks for more of these at random.

const rates = { currency: 'USD', gameCents: 500, hourCents: 3000 }
const firstOn = async (desk, lane) =>
  (await desk.call('floor.lanes', [lane]))[0].sheet.squads.find((squad) => squad.lane === lane).lines[0].id
const regularIdOf = (desk, name) =>
  desk.rows(`SELECT regulars.id FROM regulars JOIN names ON names.id = nameId WHERE text = '${name}'`)[0].id
const refusal = async (desk, name, input) => (await desk.answer(name, input)).message

describe('undo', () => {
  test('puts no party on a lane that the centre no longer has', async () => {
    const desk = await deskWithLane(['Maria'], { lanes: [12] })
    await desk.call('lanes.transfer', { from: 12, to: 3 })
    await desk.call('settings.save', { laneCount: 8 })
    expect(await desk.refusal('lanes.undo', { lane: 3 })).toBe(
      'That cannot be undone: there is no lane 12 now.',
    )
  })

  test('brings back no booking on a lane that the centre no longer has', async () => {
    const desk = await deskWithLane()
    const slot = { day: '2026-03-07', startMinute: 600, minutes: 60, lanes: [12] }
    const { id } = await desk.call('bookings.book', { ...slot, name: 'Ruiz' })
    await desk.call('bookings.cancel', { id })
    await desk.call('settings.save', { laneCount: 8 })
    expect(await desk.refusal('bookings.undo')).toBe('There is no lane 12.')
  })

  test('does not reach under a league’s opening once the league is deleted', async () => {
    const desk = await testLeague()
    await desk.call('floor.open', { lanes: [1] })
    await desk.call('lanes.close', { lane: 1, confirmed: true })
    await desk.start()
    await desk.call('leagues.remove', { leagueId: desk.leagueId })
    expect(await refusal(desk, 'lanes.undo', { lane: 1 })).toBe('There is nothing to undo on lane 1.')
  })

  test('of a transfer stays final overnight, once another party has had the lane', async () => {
    const desk = await deskWithLane()
    await desk.call('lanes.transfer', { from: 1, to: 5 })
    await desk.open(['Sam'], { lanes: [1] })
    await desk.call('lanes.close', { lane: 1, confirmed: true })
    desk.wait(24 * 60)
    await desk.open(['Zoë'], { lanes: [2] })
    expect(await desk.refusal('lanes.undo', { lane: 5 })).toBe('There is nothing to undo on lane 5.')
  })

  test('of today’s correction to an old game outlasts the opening of a lane', async () => {
    const desk = await deskWithLane(['Maria'])
    await desk.bowl('72')
    await desk.call('lanes.close', { lane: 1, confirmed: true })
    desk.wait(24 * 60)
    const lineId = desk.idOf('Maria')
    await desk.call('lanes.correctBall', { lineId, frame: 0, position: 0, entry: { pins: 6 } })
    await desk.open(['Sam'])
    await desk.call('lanes.undoCorrection', { lineId })
    expect(desk.marks('Maria')).toBe('72')
  })

  test('and then redo of a card is refused when its substitute has left the league', async () => {
    const desk = await testLeague()
    await desk.start()
    await desk.card(1, { Owls: ['Sue . .', 'Bob . .'] })
    await desk.call('lanes.undo', { lane: 1 })
    await desk.call('leagues.saveSubstitutes', { leagueId: desk.leagueId, bowlers: [] })
    expect(await refusal(desk, 'lanes.redo', { lane: 1 })).toBe(
      'That cannot be redone: the game has changed since.',
    )
  })
})

describe('a regular', () => {
  async function deskWithRegular() {
    const desk = await deskWithLane(['Maria'])
    const regularId = await desk.call('regulars.create', { name: 'Ann' })
    const add = { lane: 1, bowlers: [{ name: 'Ann', regularId }] }
    await desk.call('lanes.addBowlers', add)
    return { ...desk, regularId, add }
  }

  test.each(['erased', 'merged'])('who is %s does not come back onto a lane', async (fate) => {
    const { regularId, add, ...desk } = await deskWithRegular()
    await desk.call('lanes.undo', { lane: 1 })
    const keepId = await desk.call('regulars.create', { name: 'Ann Lee' })
    if (fate === 'erased') await desk.call('regulars.erase', { regularId })
    else await desk.call('regulars.merge', { keepId, duplicateId: regularId })
    expect([
      await desk.refusal('lanes.redo', { lane: 1 }),
      await desk.refusal('lanes.addBowlers', add),
      await desk.refusal('lanes.editBowler', { lineId: desk.idOf('Maria'), name: 'Ann', regularId }),
    ]).toEqual([
      'That cannot be redone: one of its bowlers has been merged or erased since.',
      'Ann is not a regular any more.',
      'Ann is not a regular any more.',
    ])
  })

  test('is not given the games of a row that is renamed to someone else', async () => {
    const desk = await deskWithRegular()
    const lineId = desk.idOf('Ann')
    await desk.call('lanes.editBowler', { lineId, name: 'ANN', bumpers: true })
    expect(desk.row('ANN').regularId).toBe(desk.regularId)
    await desk.call('lanes.editBowler', { lineId, name: 'Sue' })
    expect(desk.row('Sue').regularId).toBeNull()
  })

  test('who is erased keeps a place in a league, under the stand-in', async () => {
    const desk = await testLeague()
    await desk.call('regulars.erase', { regularId: regularIdOf(desk, 'Ann') })
    await desk.start()
    expect((await desk.call('floor.lanes', [1]))[0].sheet.up.name).toBe('Former bowler 1')
  })

  test('is not split from a merged profile that has since bowled in the league', async () => {
    const desk = await testLeague()
    const keepId = await desk.call('regulars.create', { name: 'Annie' })
    const merge = () => desk.call('regulars.merge', { keepId, duplicateId: regularIdOf(desk, 'Ann') })
    await desk.card(1, { Owls: ['Ann 150 160', 'Bob 170 170'] })
    await merge()
    await desk.call('regulars.undoMerge', { regularId: keepId })
    await merge()
    await desk.card(2, { Owls: ['Annie 200 210', 'Bob 170 170'] })
    expect(await refusal(desk, 'regulars.undoMerge', { regularId: keepId })).toBe(
      'The merge cannot be undone: Annie has bowled in Friday Doubles since, and the league would lose those games.',
    )
  })
})

describe('a bowler who moves to a free lane', () => {
  test('is charged for no more games than were asked for', async () => {
    const desk = await deskWithLane()
    await desk.call('billing.saveRates', rates)
    const { visitId } = await desk.open(['Sam', 'Zoë'], { lanes: [3], plannedGames: 2 })
    await desk.bowl('--'.repeat(20), 3)
    await desk.call('lanes.nextGame', { lane: 3 })
    await desk.call('lanes.moveBowler', { lineId: desk.idOf('Zoë'), to: 4 })
    expect((await desk.call('billing.bill', { visitId })).totalCents).toBe(4 * 500)
    expect((await desk.view(4)).tile.play).toMatchObject({ gameNumber: 2, plannedGames: 2 })
  })

  test('and was alone takes the time bought along, and pays for it once', async () => {
    const desk = await deskWithLane()
    await desk.call('billing.saveRates', rates)
    const { visitId } = await desk.open(['Sam'], { lanes: [3], minutes: 60 })
    desk.wait(20)
    await desk.call('lanes.moveBowler', { lineId: desk.idOf('Sam'), to: 4 })
    expect((await desk.call('billing.bill', { visitId })).totalCents).toBe(3000)
    expect((await desk.view(4)).tile.time.leftMs).toBe(40 * 60_000)
  })
})

describe('a league’s lane', () => {
  test.each([true, false])('keeps its bowlers, whether or not it changes lanes (%s)', async (changeLanes) => {
    const desk = await testLeague({ rules: { changeLanes } })
    await desk.start()
    await desk.call('floor.open', { lanes: [5] })
    const lineId = await firstOn(desk, 1)
    expect([
      await refusal(desk, 'lanes.moveBowler', { lineId, to: 7 }),
      await refusal(desk, 'lanes.moveBowler', { lineId: await firstOn(desk, 5), to: 1 }),
      await refusal(desk, 'lanes.editBowler', { lineId, name: 'Sue' }),
    ]).toEqual([
      'A league bowler stays with the team. Transfer the lane instead.',
      'Lane 1 is a league’s. Choose another lane.',
      'Ann’s games count for a team. Put a substitute on the match’s card, or rename Ann under Bowlers.',
    ])
  })

  test('stays on the same game as the other of its pair when the Paper screen adds one', async () => {
    const desk = await testLeague()
    await desk.start()
    await desk.call('lanes.addSheetGame', { squadId: 1 })
    expect((await desk.call('floor.lanes', [1, 2])).map(({ tile }) => tile.play.gameNumber)).toEqual([2, 2])
  })

  test('counts a bowler’s own game, and not a second row of theirs that was deleted', async () => {
    const desk = await testLeague()
    await desk.start(1, 'paper')
    const lineId = await firstOn(desk, 1)
    await desk.call('lanes.addBowlers', {
      lane: 1,
      bowlers: [{ name: 'Ann', regularId: regularIdOf(desk, 'Ann') }],
    })
    const [{ id: extraId }] = desk.rows('SELECT max(id) AS id FROM lines')
    await desk.call('lanes.typeTotal', { lineId, total: 180 })
    await desk.call('lanes.typeTotal', { lineId: extraId, total: 90 })
    await desk.call('lanes.close', { lane: 1 })
    await desk.call('history.delete', { lineIds: [extraId], confirmed: true })
    const { sides } = await desk.call('leagues.card', { matchId: (await desk.matchOf(1, 'Owls')).id })
    expect(sides[0].rows[0].games[0]).toBe(180)
  })
})

test.each([
  ['begins', null, 'lanes.takeOutOfService', 3000],
  ['ends', 'lanes.takeOutOfService', 'lanes.returnToService', 1500],
])(
  'an outage that %s after the clock is set back leaves a closed bill alone',
  async (_, before, after, cents) => {
    const desk = await deskWithLane()
    await desk.call('billing.saveRates', { ...rates, gameCents: null })
    const { visitId } = await desk.call('floor.open', { lanes: [2] })
    const outage = { lane: 2, reason: 'Jam' }
    desk.wait(30)
    if (before) await desk.call(before, outage)
    desk.wait(30)
    await desk.call('lanes.close', { lane: 2, confirmed: true })
    desk.wait(-20)
    await desk.call(after, outage)
    expect((await desk.call('billing.bill', { visitId })).dueCents).toBe(cents)
  },
)
