import type { Store } from '../../../store'
import type { NewBowler } from '../inputs'
import type { Squad, StoredLine } from '../records/reading'
import type { GameRow } from '../records/rows'
import { bakerHandicap, type BakerBowler } from './order'

/** Who is on a squad's sheet for one game: people with a line in an earlier game, or else new rows. */
type LineUp = readonly ({ readonly again: StoredLine } | NewBowler)[]

/** The whole squad as one line. */
export function asBakerTeam(team: string | null, bowlers: readonly BakerBowler[]): NewBowler[] {
  const baker = bowlers.map(({ name, regularId, handicap }) => ({ name, regularId, handicap }))
  const handicap = bakerHandicap(baker.map((bowler) => bowler.handicap ?? 0))
  return baker.length === 0 ? [] : [{ name: team ?? '', baker, handicap }]
}

/** For a squad that mixes Baker games with ordinary ones, and whose next game is of the other sort. Otherwise null. */
export function changeOfLineUp(
  store: Store,
  { id, team, visit, game, bowlers }: Squad,
  linesOfVisit: (visitId: number) => StoredLine[],
): LineUp | null {
  const stored = store.get<{ bakerGames: string | null }>('SELECT bakerGames FROM squads WHERE id = ?', id)
  const numbers = JSON.parse(stored?.bakerGames ?? '[]') as number[]
  const isBakerNext = numbers.includes(game.number + 1)
  if (isBakerNext === numbers.includes(game.number)) return null

  if (isBakerNext) {
    const here = bowlers.filter(({ presence }) => presence === 'here')
    return asBakerTeam(team, here.length > 0 ? here : bowlers.filter(({ presence }) => presence !== 'left'))
  }
  const games = store.all<GameRow>('SELECT * FROM games WHERE squadId = ? ORDER BY number DESC', id)
  const lastOrdinary = games.find(({ number }) => number <= game.number && !numbers.includes(number))
  if (!lastOrdinary) return bowlers.flatMap(({ baker }) => baker ?? [])
  return linesOfVisit(visit.id)
    .filter(({ gameId, presence }) => gameId === lastOrdinary.id && presence !== 'left')
    .sort((a, b) => a.position - b.position)
    .map((again) => ({ again }))
}
