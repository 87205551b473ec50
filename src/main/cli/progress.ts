import type { Terminal } from './command'

interface Watch {
  readonly signal: AbortSignal
  onProgress(done: number, total: number): void
}

/** Runs long work with a percentage on a terminal. Ctrl+C cancels it, and lets it tidy up. */
export async function watched<Result>(
  { stderr }: Terminal,
  label: string,
  work: (watch: Watch) => Promise<Result>,
): Promise<Result> {
  const stopper = new AbortController()
  const stop = (): void => stopper.abort()
  // The cursor goes back to the start of the line, so that any message writes over the percentage.
  const show = (text: string): void =>
    void (stderr.isTTY && stderr.write(`${text.padEnd(label.length + 5)}\r`))
  process.once('SIGINT', stop)
  try {
    return await work({
      signal: stopper.signal,
      onProgress: (done, total) => show(`${label} ${Math.floor((100 * done) / total)}%`),
    })
  } finally {
    process.off('SIGINT', stop)
    show('')
  }
}
