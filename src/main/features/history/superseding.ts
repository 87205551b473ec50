/** Gives signals, each of which aborts the one before: a question asked again no longer needs its old answer. */
export function superseding(): () => AbortSignal {
  let latest = new AbortController()
  return () => {
    latest.abort()
    latest = new AbortController()
    return latest.signal
  }
}
