import type { Services } from '../../ipc'

/** Reads one lane, or gives undefined if that fails, so that one damaged game does not stop the others. */
export function ifLaneReads<Result>({ shell }: Services, read: () => Result): Result | undefined {
  try {
    return read()
  } catch (error) {
    shell.logError('reading a lane', error)
    return undefined
  }
}
