import { isTyping, keyName } from './keys'

/** Whether this is that key, pressed on the screen itself and not in a field or a dialog. If so it is used up. */
export function isScreenKey(event: KeyboardEvent, key: string): boolean {
  if (keyName(event) !== key || event.repeat || isTyping(event) || document.querySelector('dialog[open]'))
    return false
  event.preventDefault()
  return true
}
