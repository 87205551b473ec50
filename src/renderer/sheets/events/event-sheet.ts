import type { EventView, ShownTable } from '../../../main/features/tournaments'
import type { BracketRound } from '../../../main/ipc'
import { inFlights } from '../../parts/events/drawings'
import { cutAt } from '../../ui/fitting/paginate'
import { preview } from '../preview/previewing.svelte'

type EventBlock = { readonly heading: string } & (
  { readonly table: ShownTable; readonly isSigned?: boolean } | { readonly rounds: readonly BracketRound[] }
)

export interface EventSheet {
  readonly title: string
  readonly name: string
  readonly day: string
  readonly legend: string
  readonly blocks: readonly EventBlock[]
}

/** A table that is taller than a page, in parts. The cut line stays under the same row. */
export function cutEventBlock(block: EventBlock, share: number): EventBlock[] {
  if (!('table' in block)) return [block]
  const { table } = block
  return cutAt(table.rows, share).map((rows, part, [first = []]) => ({
    ...block,
    heading: part === 0 ? block.heading : '',
    table: {
      ...table,
      rows,
      cut: table.cut && { ...table.cut, after: table.cut.after - part * first.length },
    },
  }))
}

const tabled = (table: ShownTable, heading = '', isSigned = false): EventBlock[] =>
  table.rows.length > 0 ? [{ table, heading, isSigned }] : []

export type EventPart = 'Lane assignments' | 'Standings' | 'Results' | 'Brackets and pots' | 'Payout sheet'

function blocksOf({ tournament, sides, money }: EventView): [EventPart, EventBlock[]][] {
  const finals = inFlights(tournament?.finals ?? []).map((rounds, flight) => ({
    heading: flight === 0 ? 'Finals' : '',
    rounds,
  }))
  const results = tournament?.results
  return [
    ['Lane assignments', tournament ? tabled(tournament.lanes) : []],
    ['Standings', tournament ? tabled(tournament.standings) : []],
    ['Results', [...finals, ...(results ? tabled(results, 'Final places') : [])]],
    [
      'Brackets and pots',
      sides.flatMap(({ title, table, brackets }) => [
        ...brackets.map((rounds, index) => ({ heading: `${title.slice(0, -1)} ${index + 1}`, rounds })),
        ...tabled(table, title),
      ]),
    ],
    [
      'Payout sheet',
      money.dues.length > 0
        ? [...tabled(money.payout, '', true), ...tabled(money.statement, 'Statement')]
        : [],
    ],
  ]
}

/** Opens the preview on every sheet that has something on it, with `wanted` first. */
export function printEvent(view: EventView, wanted: EventPart = 'Brackets and pots'): void {
  const { name, day, about } = view
  preview.open(
    blocksOf(view)
      .filter(([, blocks]) => blocks.length > 0)
      .sort(([a], [b]) => Number(b === wanted) - Number(a === wanted))
      .map(([title, blocks]) => ({
        label: title,
        kind: 'Event' as const,
        title: `${name} ${title.toLowerCase()}`,
        data: { title, name, day, legend: about, blocks },
      })),
  )
}
