import type { Rates } from '../../../main/features/billing'
import { formatMoney, noCurrency, type Currency } from '../../../shared/money'
import { call, on } from '../../client.svelte'

let rates = $state.raw<Rates | null>(null)

void call('billing.rates').then((answer) => answer.ok && (rates = answer.value))
on('billing.ratesChanged', (changed) => (rates = changed))

/** The rates in force, kept up to date. They are null in a centre that has never charged. */
export const till = {
  get rates() {
    return rates
  },
  get isOn() {
    return rates?.isOn ?? false
  },
  get currency(): Currency {
    return rates ?? noCurrency
  },
}

export const money = (cents: number): string => formatMoney(cents, till.currency)
