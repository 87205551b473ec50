import { on } from '../client.svelte'
import { keyName } from '../ui/input/keys'

/** In a screen, or in a dialog over one: Ctrl P and the menu's Print call `print`, unless another dialog is on top. */
export function onPrintKey(print: () => void, place: 'screen' | 'dialog' = 'screen'): void {
  const isInDialog = place === 'dialog'
  const isFree = (): boolean => document.querySelectorAll('dialog[open]').length === Number(isInDialog)

  function onkeydown(event: KeyboardEvent): void {
    if (keyName(event) !== 'Ctrl P' || event.repeat || !isFree()) return
    event.preventDefault()
    print()
  }

  $effect(() => on('menu', (action) => action === 'print' && isFree() && print()))
  $effect(() => {
    // A dialog keeps its keys from bubbling.
    addEventListener('keydown', onkeydown, isInDialog)
    return () => removeEventListener('keydown', onkeydown, isInDialog)
  })
}
