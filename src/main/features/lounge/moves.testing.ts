/** For the random walk: each call, how often it comes up, and its input. */
export default function moves(dice) {
  const { upTo, recent, name, desk } = dice
  const inLounge = (call, input?) => desk.answer(call, input, 'lounge')
  const game = { mark: 'X', goesFirst: true, level: 'easy' }

  return {
    'lounge.open': [0.3, () => undefined],
    'lounge.close': [0.3, () => undefined],
    'lounge.borrowKeys': [0.3, () => undefined],
    'lounge.startBowling': [0.5, () => ({ names: [name()], speed: 'slow' })],
    'lounge.bowl': [1, () => ({ releaseX: 0 })],
    'lounge.removeScore': [0.3, () => ({ id: recent('arcadeScores') })],
    'lounge.playAsGuest': [0.3, () => undefined],
    'lounge.signOut': [0.3, () => undefined],
    'lounge.startTicTacToe': [0.3, () => inLounge('lounge.playAsGuest').then(() => game)],
    'lounge.takeSquare': [
      0.3,
      async () => {
        await inLounge('lounge.playAsGuest')
        await inLounge('lounge.startTicTacToe', game)
        return { square: upTo(9) - 1 }
      },
    ],
    'lounge.removePlayer': [
      0.2,
      async () => {
        await inLounge('lounge.createPlayer', { username: 'Kit', password: 'noughts' })
        return { accountId: recent('accounts', 1) }
      },
    ],
  }
}
