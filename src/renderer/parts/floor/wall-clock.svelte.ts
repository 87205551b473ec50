import { onMount } from 'svelte'
import { floor } from './floor.svelte'

const stepMs = 20_000
const stepOf = (atMs: number): number => Math.floor(atMs / stepMs)

/**
 * In a component that shows the floor: the time, and tiles that keep up with it. It watches the
 * clock itself, so it catches up at once after another screen, a sleep or a change of the time.
 */
export function followClock(): { readonly nowMs: number } {
  let nowMs = $state(Date.now())
  let loadedAtMs = floor.tiles.reduce((oldest, { atMs }) => Math.min(oldest, atMs), Date.now())

  function catchUp(): void {
    if (stepOf(Date.now()) === stepOf(loadedAtMs)) return
    nowMs = loadedAtMs = Date.now()
    floor.queue.add(() => floor.load())
  }

  onMount(() => {
    catchUp()
    const watching = setInterval(catchUp, 500)
    return () => clearInterval(watching)
  })

  return {
    get nowMs() {
      return nowMs
    },
  }
}
