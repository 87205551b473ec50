import type { Served } from '../features/consoles'
import type { ServerParts } from '../server'

/**
 * Keeps the consoles' server running wherever one desk wants it, until the returned function is called.
 * Nothing of the server is loaded while consoles are off.
 */
export function keepServing(served: Served, parts: Omit<ServerParts, 'served'>): () => void {
  let stop: (() => void) | undefined
  let round = 0

  function halt(): void {
    round++
    stop?.()
    stop = undefined
  }

  served.follow(() => {
    halt()
    const [endpoint, thisRound] = [served.wanted(), round]
    if (!endpoint) return
    import('../server')
      .then(({ serve }) => thisRound === round && (stop = serve(endpoint, { ...parts, served })))
      .catch((error: unknown) => parts.logError('loading the consoles’ server', error))
  })
  return halt
}
