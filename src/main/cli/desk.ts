import type { Desk } from '../desk'
import type { Shell } from '../ipc'
import { Failure, type Invocation } from './command'

const noWindows = (): never => {
  throw new Error('The command line has no windows')
}

/**
 * Opens the history for the length of `work`. A refusal thrown inside becomes the command's message.
 * `read` works beside an open desk; `write` refuses to.
 */
export async function withDesk<Result>(
  { options, stderr }: Invocation<object>,
  _mode: 'read' | 'write',
  work: (desk: Desk) => Result | Promise<Result>,
): Promise<Result> {
  // Loaded here, so that `play` and `score` start without SQLite.
  const [{ openDesk }, { Refusal }, { dataFolder }] = await Promise.all([
    import('../desk'),
    import('../ipc'),
    import('../store'),
  ])
  const shell = new Proxy(
    {
      send() {},
      logError: (context, error) => stderr.write(`${context}: ${String(error)}\n`),
    } satisfies Partial<Shell>,
    { get: (known, name) => Reflect.get(known, name) ?? noWindows },
  ) as unknown as Shell
  let desk: Desk | undefined
  try {
    const dataDir = dataFolder(options.data ? { LANEDESK_DATA: options.data } : undefined)
    desk = openDesk({ dataDir, shell, clock: { now: () => Date.now() } })
    return await work(desk)
  } catch (error) {
    throw error instanceof Refusal ? new Failure(error.message) : error
  } finally {
    desk?.close()
  }
}
