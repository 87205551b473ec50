import { addDays } from '../../../shared/time'
import { clock } from '../../clock.svelte'

export interface Period {
  readonly from?: string
  readonly to?: string
}

const daysAgo = (days: number): string => addDays(clock.today, -days)
const year = (): number => Number(daysAgo(0).slice(0, 4))

/** The periods that need no dates typed, by label. */
export const periods: Readonly<Record<string, () => Period>> = {
  'All time': () => ({}),
  'Last 30 days': () => ({ from: daysAgo(29) }),
  'Last 90 days': () => ({ from: daysAgo(89) }),
  'This year': () => ({ from: `${year()}-01-01` }),
  'Last year': () => ({ from: `${year() - 1}-01-01`, to: `${year() - 1}-12-31` }),
}
