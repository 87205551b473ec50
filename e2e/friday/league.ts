import { handicapOf, scoreOf, sum } from './arithmetic'
import { league } from './games'
import { ballsOf, type atTheKeyboard } from './keyboard'

/** The first week's matches, by the odd lane of their pair. The team named first starts on it. */
const pairs = { 1: ['Owls', 'Foxes'], 3: ['Hares', 'Moles'] }

const gameOf = (team: string, game: number) =>
  Object.fromEntries(
    Object.entries(league[team]).flatMap(([name, { games }]) => (games[game] ? [[name, games[game]]] : [])),
  )

/** Keys in one game, counted from 0, on both pairs. The teams change lanes after every frame. */
export async function throwLeagueGame(keyboard: ReturnType<typeof atTheKeyboard>, game: number) {
  for (const [lane, teams] of Object.entries(pairs)) {
    await keyboard.goToLane(Number(lane))
    if (game > 0) await keyboard.type('n')
    for (let frame = 1; frame <= 10; frame++) {
      const [onOdd, onEven] = (frame + game) % 2 === 1 ? teams : teams.toReversed()
      await keyboard.type(ballsOf(gameOf(onOdd, game), frame, frame))
      await keyboard.press('PageDown')
      await keyboard.type(ballsOf(gameOf(onEven, game), frame, frame))
      await keyboard.press('PageUp')
    }
    for (const team of teams) await keyboard.expectGame(gameOf(team, game))
  }
}

/** A team's two games and its series. An absent bowler scores ten under their average. */
function totalsOf(team: string, withHandicap: boolean) {
  const games = [0, 1].map((game) =>
    sum(
      Object.values(league[team]).map(
        ({ average, games }) =>
          (games[game] ? scoreOf(games[game]) : average - 10) + (withHandicap ? handicapOf(average) : 0),
      ),
    ),
  )
  return [...games, sum(games)]
}

/** A point for each game and one for the series, with handicap. Pins part teams on equal points. */
export const leagueStandings = () =>
  Object.values(pairs)
    .flatMap((teams) => [teams, teams.toReversed()])
    .map(([team, opponent]) => {
      const [own, theirs] = [totalsOf(team, true), totalsOf(opponent, true)]
      const won = own.filter((total, index) => total > theirs[index]).length
      return { team, won, lost: 3 - won, pins: totalsOf(team, false)[2], withHandicap: own[2] }
    })
    .sort((a, b) => b.won - a.won || b.withHandicap - a.withHandicap)
