import { doubleWithinMs } from './double-clicks'

interface Enter {
  readonly timeStamp: number
  readonly dialog: Element | null
  readonly isOnButton: boolean
}

const enterOf = ({ timeStamp, target }: KeyboardEvent): Enter => ({
  timeStamp,
  dialog: target instanceof Element ? target.closest('dialog') : null,
  isOnButton: target instanceof HTMLButtonElement,
})

/**
 * Keeps the second half of a double Enter from accepting the dialog that a button has just opened, and from pressing
 * the button that a dialog has just uncovered. Enters from field to field, and on the lanes, can still be typed ahead.
 */
export function guardDoubleEnters(): void {
  let last: Enter | undefined

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return void (last = undefined)
    const next = enterOf(event)
    const isQuick = last && (event.repeat || next.timeStamp - last.timeStamp <= doubleWithinMs)
    if (isQuick && next.dialog !== last?.dialog && (next.isOnButton || last?.isOnButton)) {
      event.stopImmediatePropagation()
      event.preventDefault()
    } else last = next
  }

  addEventListener('keydown', onkeydown, true)
}
