import { gameOf, standingsOf } from './arithmetic'
import { league } from './games'
import { ballsOf, type atTheKeyboard } from './keyboard'

/** The first week's matches, by the odd lane of their pair. The team named first starts on it. */
const pairs = { 1: ['Owls', 'Foxes'], 3: ['Hares', 'Moles'] }

/** Keys in one game, counted from 0, on both pairs. The teams change lanes after every frame. */
export async function throwLeagueGame(keyboard: ReturnType<typeof atTheKeyboard>, game: number) {
  for (const [lane, teams] of Object.entries(pairs)) {
    await keyboard.goToLane(Number(lane))
    if (game > 0) await keyboard.type('n')
    for (let frame = 1; frame <= 10; frame++) {
      const [onOdd, onEven] = (frame + game) % 2 === 1 ? teams : teams.toReversed()
      await keyboard.type(ballsOf(gameOf(league[onOdd], game), frame, frame))
      await keyboard.press('PageDown')
      await keyboard.type(ballsOf(gameOf(league[onEven], game), frame, frame))
      await keyboard.press('PageUp')
    }
    for (const team of teams) await keyboard.expectGame(gameOf(league[team], game))
  }
}

export const leagueStandings = () => standingsOf(league, Object.values(pairs))
