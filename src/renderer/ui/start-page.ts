import { mount } from 'svelte'
import Trouble from './Trouble.svelte'

const retryAfterMs = 10_000

/** Draws a window. If that fails it says why, and tries again by itself, since some windows have no keyboard. */
export function startPage(draw: () => Promise<unknown>): void {
  draw().catch((error: unknown) => {
    const retry = (): void => location.reload()
    document.body.replaceChildren()
    mount(Trouble, { target: document.body, props: { error, retry } })
    setTimeout(retry, retryAfterMs)
  })
}
