import type { MoneyView } from '../../../main/features/leagues'
import type { Currency } from '../../../shared/money'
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
