import type { Entry, FormatTotals, HistoryFilter, Page, Position, Sort } from '../../../main/features/history'
import { call, on } from '../../client.svelte'

/** Totals read every game that is found, so they wait for a pause in the typing. */
const totalsAfterMs = 250

/** In a component: a search of the history that follows its filter, and the entry that is selected. */
export function createSearch(start: HistoryFilter) {
  const request = $state({ filter: start, sort: 'newest' as Sort, jumpTo: '' })
  let found = $state.raw<{ entries: readonly Entry[]; next: Position | null; round: number } | null>(null)
  let totals = $state.raw<readonly FormatTotals[] | null>(null)
  let refusal = $state<string | null>(null)
  let selectedKey = $state<string | null>(null)
  let changes = $state(0)
  let loading = Promise.resolve()
  let round = 0

  const selected = $derived(found?.entries.find(({ key }) => key === selectedKey) ?? found?.entries[0])

  /** Just before the first line of the day to jump to. */
  function startingPosition(): Position | undefined {
    const edge = { newest: Number.MAX_SAFE_INTEGER, oldest: -1, highest: null, lowest: null }[request.sort]
    if (!request.jumpTo || edge === null) return undefined
    return { businessDay: request.jumpTo, visitId: edge, id: 0, total: 0 }
  }

  /** Adds pages to `kept` until there are at least so many entries. A later load makes it give up. */
  async function load(kept: readonly Entry[], from: Position | undefined, wanted: number): Promise<void> {
    const own = ++round
    let entries = kept
    let after: Position | null | undefined = from
    do {
      const answer = await call('history.page', { filter: request.filter, sort: request.sort, after })
      if (own !== round) return
      refusal = answer.ok ? null : answer.message
      const page: Page = answer.ok ? answer.value : { entries: [], next: null }
      // A visit that ran past the cut-over is found in two days.
      entries = [...entries, ...page.entries].filter(
        ({ key }, index, all) => all.findIndex((each) => each.key === key) === index,
      )
      after = page.next
    } while (after && entries.length < wanted)
    // When the selected entry has gone, as by Delete, the one that takes its place is selected.
    const place = found?.entries.findIndex(({ key }) => key === selectedKey) ?? -1
    if (place >= 0 && !entries.some(({ key }) => key === selectedKey))
      selectedKey = (entries[place] ?? entries.at(-1))?.key ?? null
    found = { entries, next: after, round }
  }

  $effect(() => {
    // The first call is made before anything is awaited, so this follows the whole request.
    loading = load([], startingPosition(), 1)
    selectedKey = null
  })

  function refresh(): void {
    changes++
    loading = load([], startingPosition(), found?.entries.length ?? 1)
  }
  $effect(() => on('history.changed', refresh))
  $effect(() => on('lanes.visitsChanged', refresh))

  $effect(() => {
    const filter = $state.snapshot(request.filter)
    let isLatest = changes >= 0
    const timer = setTimeout(async () => {
      const answer = await call('history.totals', filter)
      if (isLatest) totals = answer.ok ? answer.value : []
    }, totalsAfterMs)
    totals = null
    return () => {
      isLatest = false
      clearTimeout(timer)
    }
  })

  /** Runs once the list has caught up with all that was typed, so keys act on what they would have seen. */
  function whenLoaded<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = loading.then(work)
    loading = result.then(() => undefined)
    return result
  }

  async function more(): Promise<void> {
    // While a newer search is on its way, the entries are the old one's.
    if (found?.next && found.round === round) await load(found.entries, found.next, found.entries.length + 1)
  }

  return {
    request,
    get entries() {
      return found?.entries
    },
    get hasMore() {
      return Boolean(found?.next)
    },
    get totals() {
      return totals
    },
    get refusal() {
      return refusal
    },
    get selected() {
      return selected
    },
    select: ({ key }: Entry): void => void (selectedKey = key),
    whenLoaded,
    more: (): void => void whenLoaded(more),
    move(by: number): void {
      void whenLoaded(async () => {
        const index = (selected ? (found?.entries.indexOf(selected) ?? 0) : 0) + by
        if (index >= (found?.entries.length ?? 0)) await more()
        const entries = found?.entries ?? []
        selectedKey = entries[Math.max(0, Math.min(entries.length - 1, index))]?.key ?? null
      })
    },
  }
}

export type Search = ReturnType<typeof createSearch>
