import type { MoneyView } from '../../../main/features/leagues'
import type { Currency } from '../../../shared/money'
import { inRuns } from '../../ui/fitting/paginate'
import type { Version } from '../preview/previewing.svelte'

export interface MoneySheet {
  readonly view: MoneyView
  readonly currency: Currency
  readonly part: 'dues' | 'prizes'
}

export function moneyVersions(
  view: MoneyView,
  { currency, decimals }: Currency,
  first: MoneySheet['part'],
): Version[] {
  const version = (label: string, part: MoneySheet['part']) => ({
    label,
    kind: 'LeagueMoney' as const,
    title: `${view.name}: ${label.toLowerCase()}`,
    data: { view, currency: { currency, decimals }, part },
  })
  const versions = [version('Dues', 'dues'), version('Prize list and statement', 'prizes')]
  return first === 'dues' ? versions : versions.toReversed()
}

/** As many as fit under the row of week numbers, across a page. */
const rowsOnDuesPage = 24

/** The grid of dues as one table a page. A team is kept whole, and has a row for its name. */
export function duesPages<Group extends { readonly bowlers: readonly unknown[] }>(
  groups: readonly Group[],
): Group[][] {
  const pages: Group[][] = []
  let room = 0
  for (const group of groups) {
    for (const bowlers of inRuns(group.bowlers, rowsOnDuesPage - 1)) {
      if (bowlers.length >= room) {
        pages.push([])
        room = rowsOnDuesPage
      }
      pages.at(-1)?.push({ ...group, bowlers })
      room -= bowlers.length + 1
    }
  }
  return pages
}
