import { Refusal } from '../../ipc'

/** Gives up on work that never answers. The work is not retried, since it may yet be done. */
export function within<Result>(ms: number, work: Promise<Result>, message: string): Promise<Result> {
  return new Promise((resolve, reject) => {
    // eslint-disable-next-line no-restricted-globals -- it ends with the call that waits for it
    const timer = setTimeout(() => reject(new Refusal('print-timeout', message)), ms)
    work.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}
