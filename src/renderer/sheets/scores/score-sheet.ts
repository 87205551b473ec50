import type { GameView, SeriesView, VisitView } from '../../../main/features/lanes'
import { isStandInName } from '../../../shared/names'
import type { ScorecardRow } from '../../parts/scorecard/rows'
import { cutAt } from '../../ui/fitting/paginate'
import type { LaneCodes } from '../consoles/slip'
import { emptied, printedGames } from './printed-games'

export interface ScoreSheet {
  readonly visit: VisitView
  /** Only this squad's lane, or only this game. */
  readonly squadId?: number
  readonly gameId?: number
  /** Empty grids, to be filled in with a pencil. */
  readonly blank?: 'named' | 'unnamed'
  /** For a blank sheet, while consoles are on. */
  readonly codes?: LaneCodes
}

export type ScoreBlock = { readonly lanes: readonly number[]; readonly startsPage: boolean } & (
  | { readonly kind: 'game'; readonly heading: string; readonly rows: readonly ScorecardRow[] }
  | { readonly kind: 'code'; readonly heading: string; readonly link: string }
  | {
      readonly kind: 'series'
      readonly heading: string
      readonly part: readonly SeriesView[]
      readonly whole: readonly SeriesView[]
    }
)

export const isBowled = ({ lines }: GameView): boolean => lines.some(({ state }) => state !== 'blank')

/** Each lane's games and series on pages of its own, then one leaderboard for a party on several. */
export function scoreBlocks({ visit, squadId, gameId, blank, codes = [] }: ScoreSheet): ScoreBlock[] {
  const squads = visit.squads.filter(({ id }) => id === (squadId ?? id))
  const bowlers = visit.series.filter(({ games }) => games.length > 0)

  const blocks = squads.flatMap(({ id, lanes, games }) => {
    const shown = blank ? blankGames(visit, games, blank) : bowledGames(games, gameId)
    const hasResult = shown.some(({ lines }) => lines.some(({ state }) => state === 'complete'))
    const series = gameId || !hasResult ? [] : bowlers.filter((bowler) => bowler.squadId === id)
    const gameBlocks = shown
      .filter(({ lines }) => lines.length > 0)
      .map(({ number, lines: rows }) => ({ kind: 'game', heading: `Game ${number}`, rows }) as const)
    const codeBlocks = codes
      .filter((code) => code.squadId === id)
      .map(({ link }) => ({ kind: 'code', heading: 'Or keep score on your phone', link }) as const)
    return [
      ...codeBlocks,
      ...gameBlocks,
      ...seriesBlocks(shown.length > 1 ? 'Series' : 'Result', series),
    ].map((block, index) => ({
      ...block,
      lanes,
      startsPage: index === 0,
    }))
  })
  if (squads.length < 2 || blank || gameId) return blocks

  const lanes = squads.flatMap((squad) => squad.lanes.slice(-1))
  return [
    ...blocks,
    ...seriesBlocks('Leaderboard', bowlers).map((block) => ({ ...block, lanes, startsPage: true })),
  ]
}

function seriesBlocks(heading: string, whole: readonly SeriesView[]) {
  return whole.length === 0 ? [] : [{ kind: 'series', heading, part: whole, whole } as const]
}

/** For a block that is taller than a page, of which this share fits. */
export function cutScoreBlock(block: ScoreBlock, share: number): ScoreBlock[] {
  if (block.kind === 'code') return [block]
  const parts: ScoreBlock[] =
    block.kind === 'game'
      ? cutAt(block.rows, share).map((rows) => ({ ...block, rows }))
      : cutAt(block.part, share).map((part) => ({ ...block, part }))
  return parts.map((part, index) => ({ ...part, startsPage: block.startsPage && index === 0 }))
}

function bowledGames(games: readonly GameView[], gameId: number | undefined): readonly GameView[] {
  if (gameId) return games.filter(({ id }) => id === gameId)
  return games.some(isBowled) ? games.filter(isBowled) : games.slice(0, 1)
}

function blankGames(visit: VisitView, games: readonly GameView[], blank: 'named' | 'unnamed') {
  return printedGames(visit, games).map(({ number, lines }) => ({
    number,
    lines: lines.map((line): ScorecardRow => {
      const { id, name, baker, frames } = emptied(line, visit)
      // The desk's stand-in names are no use to someone with a pencil.
      const isNamed = blank === 'named' && !isStandInName(name)
      return {
        ...visit.blankLine,
        id,
        name: isNamed ? name : '',
        ...(blank === 'named' && { baker, frames }),
      }
    }),
  }))
}

const legends = {
  tenpin: ['X strike', '/ spare', '– miss', 'F foul', 'circled: split'],
  candlepin: ['two corners: strike', 'one corner: spare', 'X ten-box', '– miss', 'F foul'],
  fivepin: ['X strike', '/ spare', 'H head pin', 'S split', 'C chop', 'A aces', 'L, R corner left', 'F foul'],
}

export function legendOf({ visit, blank }: ScoreSheet): string {
  const isCorrected =
    !blank &&
    visit.squads.some(({ games }) => games.some(({ lines }) => lines.some((line) => line.corrected)))
  const isUnfinished =
    !blank && visit.series.some(({ games }) => games.some((game) => game && !game.complete))
  const extras = [isUnfinished && '( ) not a whole game', isCorrected && '† corrected after the game']
  return [...legends[visit.blankLine.sheet], ...extras].filter(Boolean).join('    ')
}
