import type { MatchResult, ScheduledWeek, SideResult, WeekView } from '../../../main/features/leagues'
import { shortDay } from '../../../shared/time'
import { namesFit, pairOf } from '../../parts/leagues/league-text'
import { rostersOf, type Roster } from '../../parts/leagues/tables/rosters'
import { tablesOf } from '../../parts/leagues/tables/standings'
import { inRuns } from '../../ui/fitting/paginate'
import type { Version } from '../preview/previewing.svelte'

export type LeaguePart = 'standings' | 'recaps' | 'blank' | 'schedule'

export interface LeagueSheet {
  readonly view: WeekView
  readonly parts: readonly LeaguePart[]
  /** For the recap of one pair alone. */
  readonly matchId?: number
}

type Content =
  | {
      readonly kind: 'standings'
      readonly rows: WeekView['standings']
      readonly heading: string
      readonly isFirst: boolean
    }
  | { readonly kind: 'results'; readonly matches: readonly MatchResult[] }
  | { readonly kind: 'next'; readonly week: ScheduledWeek }
  | { readonly kind: 'highs'; readonly lists: WeekView['highs'] }
  | { readonly kind: 'teams' }
  | { readonly kind: 'rosters'; readonly rosters: readonly Roster[] }
  | {
      readonly kind: 'recap'
      readonly side: SideResult
      readonly lane: number
      readonly versus: string
      readonly blank: boolean
    }
  | { readonly kind: 'schedule'; readonly weeks: readonly ScheduledWeek[]; readonly pairs: readonly number[] }

/** `title` heads any page that the block begins. */
export type LeagueBlock = Content & { readonly title: string; readonly startsPage: boolean }

const titled = (title: string, contents: readonly Content[]): LeagueBlock[] =>
  contents.map((content, index) => ({ ...content, title, startsPage: index === 0 }))

function standingsBlocks(view: WeekView): LeagueBlock[] {
  const { matches, week, next, highs } = view
  const rosters = rostersOf(view).flatMap((roster) =>
    roster.team ? roster : inRuns(roster.bowlers, 12).map((bowlers) => ({ ...roster, bowlers })),
  )
  return titled(week.hasBegun ? `Standings, week ${week.number}` : `Standings ${view.asOf.toLowerCase()}`, [
    ...tablesOf(view).flatMap(({ title, standings }, table) =>
      inRuns(standings, 24).map((rows, run): Content => ({
        kind: 'standings',
        rows,
        heading: run === 0 ? title : '',
        isFirst: table + run === 0,
      })),
    ),
    ...inRuns(week.hasBegun ? matches : [], 12).map((run): Content => ({ kind: 'results', matches: run })),
    ...(next ? [{ kind: 'next', week: next } as const] : []),
    ...inRuns(highs, 12).map((lists): Content => ({ kind: 'highs', lists })),
    ...inRuns(rosters, 2).map((run): Content => ({ kind: 'rosters', rosters: run })),
  ])
}

function recapBlocks({ view, matchId }: LeagueSheet, blank: boolean): LeagueBlock[] {
  return view.matches
    .filter(({ id }) => matchId === undefined || id === matchId)
    .flatMap(({ lane, sides, isMoved, day }) =>
      titled(
        `Recap, week ${view.week.number} · Lanes ${pairOf(lane)}${isMoved ? ` · moved to ${shortDay(day)}` : ''}`,
        sides.map((side, index) => {
          const versus = sides[1 - index]?.team.name ?? 'the bye'
          return { kind: 'recap', side, lane: lane + index, versus, blank }
        }),
      ),
    )
}

function scheduleBlocks({ schedule }: WeekView): LeagueBlock[] {
  const pairCount = Math.max(...schedule.map(({ pairs }) => pairs.length))
  const tables = inRuns([...Array(pairCount).keys()], 10).flatMap((pairs) =>
    inRuns(schedule, namesFit(pairCount) ? 18 : 36).map((weeks): Content => ({
      kind: 'schedule',
      weeks,
      pairs,
    })),
  )
  return titled('Schedule', namesFit(pairCount) ? tables : [{ kind: 'teams' }, ...tables])
}

export function leagueBlocks(sheet: LeagueSheet): LeagueBlock[] {
  return sheet.parts.flatMap((part) => {
    if (part === 'standings') return standingsBlocks(sheet.view)
    return part === 'schedule' ? scheduleBlocks(sheet.view) : recapBlocks(sheet, part === 'blank')
  })
}

const isBowled = ({ week, matches }: WeekView): boolean =>
  week.hasBegun && matches.some(({ sides }) => sides.some(({ isDecided }) => isDecided))

/** Every way to print a week, `first` at the top. Until a game of the week is decided, that is its blank recaps. */
export function leagueVersions(
  view: WeekView,
  first: LeaguePart | undefined = isBowled(view) ? undefined : 'blank',
): Version[] {
  const version = (label: string, parts: LeaguePart[], matchId?: number) => ({
    label,
    kind: 'League' as const,
    title: `${view.plan.name}, week ${view.week.number}: ${label.toLowerCase()}`,
    data: { view, parts, matchId } satisfies LeagueSheet,
  })
  const versions = [
    version('Standings and recaps', ['standings', 'recaps']),
    version('Standings', ['standings']),
    version('Recaps', ['recaps']),
    version('Blank recaps', ['blank']),
    version('Schedule', ['schedule']),
    ...view.matches.map(({ id, lane }) =>
      version(`Recap, lanes ${pairOf(lane)}`, [isBowled(view) ? 'recaps' : 'blank'], id),
    ),
  ]
  const wanted = versions.find(({ data }) => `${data.parts}` === first)
  return wanted ? [wanted, ...versions.filter((each) => each !== wanted)] : versions
}
