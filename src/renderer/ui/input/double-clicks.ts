export interface Press {
  readonly clientX: number
  readonly clientY: number
  readonly timeStamp: number
}

export const doubleWithinMs = 400
// A touch screen that poses as a mouse wanders too far for the system to count its clicks.
const withinPx = 12

const isNear = (one: Press, other: Press): boolean =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) <= withinPx

export const followsOn = (last: Press, next: Press): boolean =>
  next.timeStamp - last.timeStamp <= doubleWithinMs && isNear(last, next)

/** Where a second click means something: a ball's keys, a stepper, or a field whose text it selects. */
const repeatingAround = (target: EventTarget | null): Element | null =>
  target instanceof Element
    ? target.closest('[data-repeats], input:not([type=checkbox]), textarea, select')
    : null

/**
 * Makes a double click or tap count once, on the whole page. Its second half gets through only to the very
 * `data-repeats` part or field that took the first, and so never to what the first uncovered or moved there.
 */
export function guardDoubleClicks(): void {
  let last: { press: Press; target: EventTarget | null; repeating: Element | null } | undefined
  let isQuick = false
  let isSameTarget = false
  let mayRepeat = false

  function onpointerdown(event: PointerEvent): void {
    const repeating = repeatingAround(event.target)
    isQuick = last !== undefined && followsOn(last.press, event)
    isSameTarget = event.target === last?.target
    mayRepeat = repeating !== null && repeating === last?.repeating
    last = { press: event, target: event.target, repeating }
  }

  function dropSecondHalf(event: MouseEvent): void {
    const isByKey = event.type === 'click' && event.detail === 0
    if (isByKey || mayRepeat || !(isQuick || event.detail > 1)) return
    event.stopImmediatePropagation()
    // A double click on text still selects it.
    if (event.type === 'click' || !isSameTarget) event.preventDefault()
  }

  function moveOn(): void {
    if (last) last.press = { clientX: NaN, clientY: NaN, timeStamp: NaN }
  }

  addEventListener('pointerdown', onpointerdown, true)
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'] as const) {
    addEventListener(type, dropSecondHalf, true)
  }
  addEventListener('pointermove', (event) => last && !isNear(last.press, event) && moveOn(), true)
  addEventListener('keydown', moveOn, true)
}
