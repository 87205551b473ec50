import { perConnection, type Caller } from '../../ipc'

/** Gives signals, each of which aborts that connection's last: a question asked again needs no old answer. */
export function superseding(): (caller: Caller) => AbortSignal {
  const latestOf = perConnection(() => ({ stopper: new AbortController() }))
  return ({ connection }) => {
    const latest = latestOf(connection)
    latest.stopper.abort()
    latest.stopper = new AbortController()
    return latest.stopper.signal
  }
}
