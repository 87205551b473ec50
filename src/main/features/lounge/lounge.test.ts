import { expect, test, vi } from 'vitest'
import { declaredCalls } from '../../calls.testing'
import { testDesk } from '../../desk.testing'

const pip = { username: 'Pip', password: 'pins' }

function testLounge() {
  const desk = testDesk({ shell: { openWindow: vi.fn(), lendKeys: vi.fn() } })
  const play = (name, input?) => desk.call(`lounge.${name}`, input, 'lounge')
  return {
    ...desk,
    play,
    refusal: async (name, input?) => (await desk.answer(`lounge.${name}`, input, 'lounge')).message,

    /** A whole game. `turns` is who bowled each ball. */
    async bowl(names, releaseX, speed = 'medium') {
      let game = await play('startBowling', { names, speed })
      const turns = []
      while (game.up) {
        turns.push(game.up.player)
        game = (await play('bowl', { releaseX: releaseX(game.up) })).game
      }
      return { ...game, turns }
    },

    /** A whole game, taking the first free square each time. */
    async ticTacToe(level) {
      let view = await play('startTicTacToe', { mark: 'O', goesFirst: false, level })
      while (!view.outcome) view = await play('takeSquare', { square: view.board.indexOf(null) })
      return view
    },
  }
}

test('every call but the lounge’s own is refused from its window, and no other event reaches it', async () => {
  const desk = testLounge()
  const deskCalls = declaredCalls(desk).filter(
    ({ name, access }) => !name.startsWith('lounge.') || !access.from.includes('lounge'),
  )
  expect(deskCalls.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['lanes.ball', 'lounge.removePlayer']),
  )
  for (const { name } of deskCalls)
    expect((await desk.answer(name, undefined, 'lounge')).code, name).toBe('forbidden')

  const tellLounge = Object.entries(desk.features()).filter(([, { events = {} }]) =>
    Object.values(events).some(({ to }) => to.includes('lounge')),
  )
  expect(tellLounge.map(([feature]) => feature)).toEqual(['lounge'])
})

test('the lounge is lent the keyboard only while no lane is busy', async () => {
  const desk = testLounge()
  await desk.call('lounge.open')
  expect(desk.shell.lendKeys).toHaveBeenCalledTimes(1)
  await desk.call('floor.open', {})
  await desk.call('lounge.open')
  await desk.play('borrowKeys')
  expect(desk.shell.lendKeys).toHaveBeenCalledTimes(1)
  expect(await desk.play('lobby')).toMatchObject({ mayUseKeys: false })
})

test('players take turns by the frame, and a mark in the tenth earns fill balls', async () => {
  const desk = testLounge()
  const { players, turns } = await desk.bowl(['Pip', '', 'Zoë'], ({ player }) => (player === 0 ? 3.4 : 23))
  expect(turns.join('')).toMatch(/^(0{1,2}1122){9}0001122$/)
  expect(players.map(({ name, total }) => [name, total])).toEqual([
    ['Pip', expect.toSatisfy((total) => total > 200)],
    ['Player 2', 0],
    ['Zoë', 0],
  ])
  expect(await desk.refusal('bowl', { releaseX: 0 })).toBe('That game is over. Start another.')
  expect(await desk.refusal('startBowling', { names: ['a', 'b', 'c', 'd'], speed: 'slow' })).toMatch(
    /one to three/,
  )
})

test('each speed keeps its best ten across a restart, and nothing else is written', async () => {
  const desk = testLounge()
  const tables = desk.rows("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
  const contents = () => tables.map(({ name }) => JSON.stringify(desk.rows(`SELECT * FROM ${name}`)))
  const before = contents()
  const totals = []
  for (const releaseX of [16, 3, 0, 9]) {
    const { players } = await desk.bowl(['A', 'B', 'C'], () => releaseX, 'fast')
    totals.push(...players.map(({ total }) => total))
  }
  desk.restart()
  const { fast, slow } = await desk.play('highScores')
  expect(fast.map(({ total }) => total)).toEqual(totals.sort((a, b) => b - a).slice(0, 10))
  expect(slow).toEqual([])
  const after = contents()
  expect(tables.filter((_, index) => after[index] !== before[index])).toEqual([{ name: 'arcadeScores' }])

  await desk.call('lounge.removeScore', { id: fast[0].id })
  expect((await desk.play('highScores')).fast).toEqual(fast.slice(1))
})

test('an account’s record is saved after every game, and a guest’s never', async () => {
  const desk = testLounge()
  await desk.play('createPlayer', pip)
  const tally = { wins: 0, losses: 0, draws: 0 }
  for (let game = 0; game < 30; game++) {
    const { outcome, line, board } = await desk.ticTacToe('easy')
    tally[{ win: 'wins', loss: 'losses', draw: 'draws' }[outcome]]++
    expect(line?.map((square) => board[square]).join('')).toBe({ win: 'OOO', loss: 'XXX' }[outcome])
    expect(desk.rows('SELECT wins, losses, draws FROM ticTacToeRecords')).toEqual([tally])
  }
  expect(await desk.refusal('takeSquare', { square: 8 })).toBe('That game is over. Start another.')
  await desk.play('playAsGuest')
  expect((await desk.ticTacToe('unbeatable')).player).toMatchObject({ username: null, wins: 0 })
  desk.restart()
  expect(await desk.play('signIn', { ...pip, username: 'pip' })).toEqual({ ...tally, username: 'Pip' })
})

test('a taken name or square, a wrong password and an idle player each get a clear no', async () => {
  const desk = testLounge()
  await desk.play('createPlayer', pip)
  expect(await desk.refusal('createPlayer', { ...pip, username: 'PIP' })).toBe(
    'The username PIP is taken. Choose another.',
  )
  expect(await desk.refusal('signIn', { ...pip, password: 'nips' })).toBe('That is not the password for Pip.')
  await desk.play('startTicTacToe', { mark: 'X', goesFirst: true, level: 'easy' })
  desk.wait(2)
  const { board } = await desk.play('takeSquare', { square: 4 })
  desk.wait(2)
  for (const square of [4, board.indexOf('O')]) {
    expect(await desk.refusal('takeSquare', { square })).toBe(
      `Square ${square + 1} is taken. Pick an empty one.`,
    )
  }
  desk.wait(1)
  expect(await desk.refusal('takeSquare', { square: board.indexOf(null) })).toMatch(/signed out/)
})

test('players and staff cannot pass for each other', async () => {
  const desk = testLounge()
  const mo = { username: 'Mo', password: 'manager’s word' }
  const { id } = await desk.call('accounts.add', { ...mo, role: 'manager' })
  expect(await desk.refusal('signIn', mo)).toBe('There is no account called Mo.')
  await desk.play('createPlayer', pip)
  const [{ accountId }] = await desk.call('lounge.players', { search: 'pí' })
  for (const [name, input] of [
    ['accounts.signIn', pip],
    ['accounts.approve', pip],
    ['accounts.edit', { accountId, role: 'manager' }],
    ['lounge.removePlayer', { accountId: id }],
  ]) {
    expect((await desk.answer(name, input)).code, name).toBe('no-such-account')
  }
  await desk.call('lounge.removePlayer', { accountId })
  expect(await desk.refusal('startTicTacToe', { mark: 'X', goesFirst: true, level: 'easy' })).toMatch(
    /signed out/,
  )
  expect(desk.rows('SELECT username FROM accounts')).toEqual([{ username: 'Mo' }])
})
