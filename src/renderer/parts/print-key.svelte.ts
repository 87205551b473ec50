import { on } from '../client.svelte'
import { keyName } from '../ui/input/keys'

/** In a component: Ctrl P and the menu's Print call `print`, unless a dialog is open. */
export function onPrintKey(print: () => void): void {
  const isFree = (): boolean => !document.querySelector('dialog[open]')

  function onkeydown(event: KeyboardEvent): void {
    if (keyName(event) !== 'Ctrl P' || event.repeat || !isFree()) return
    event.preventDefault()
    print()
  }

  $effect(() => on('menu', (action) => action === 'print' && isFree() && print()))
  $effect(() => {
    addEventListener('keydown', onkeydown)
    return () => removeEventListener('keydown', onkeydown)
  })
}
