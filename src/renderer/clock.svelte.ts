import { createSubscriber } from 'svelte/reactivity'
import { businessDayOf, minuteMs } from '../shared/time'
import { centre } from './centre.svelte'

const thisMinute = (): number => Math.floor(Date.now() / minuteMs)

// It watches the clock and sets no alarm, so it catches up at once after a sleep or a change of the time.
const followMinutes = createSubscriber((update) => {
  let minute = thisMinute()
  const watching = setInterval(() => minute !== (minute = thisMinute()) && update(), 500)
  return () => clearInterval(watching)
})

/** Whatever reads these is drawn again as the minutes pass. */
export const clock = {
  get nowMs(): number {
    followMinutes()
    return Date.now()
  },
  /** The business day. */
  get today(): string {
    return businessDayOf(centre, clock.nowMs)
  },
}

/** The day that a screen shows. While that is today, it moves on to the new day by itself. */
export class ShownDay {
  #chosen = $state<string>()
  readonly #day = $derived(this.#chosen ?? clock.today)

  get day(): string {
    return this.#day
  }

  set day(day: string) {
    this.#chosen = day === clock.today ? undefined : day
  }
}
