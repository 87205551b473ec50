import { oneAtATime } from '../../../shared/one-at-a-time'
import { Refusal, refuse, type PrintWindow, type Shell } from '../../ipc'
import { within } from './waiting'

interface Sheet {
  readonly document: unknown
  ready(error?: string): void
}

/** Lays documents out in the hidden print window, one at a time. */
export function createLayout(shell: Shell, answerMs: number) {
  const inTurn = oneAtATime()
  let sheet: Sheet | undefined

  const current = (): Sheet => sheet ?? refuse('nothing-to-print', 'No sheet is being printed.')
  const inTime = <Result>(work: Promise<Result>): Promise<Result> =>
    within(answerMs, work, 'The sheet took too long to lay out.')

  /** Hands `use` the window once its page has said that it is ready. */
  const withWindow = <Result>(
    document: unknown,
    use: (window: PrintWindow) => Promise<Result>,
  ): Promise<Result> =>
    inTurn(async () => {
      const laidOut = new Promise<string | undefined>((ready) => (sheet = { document, ready }))
      const opening = shell.openPrintWindow()
      try {
        const [window, error] = await inTime(Promise.all([opening, laidOut]))
        if (error) throw new Refusal('print-failed', `The sheet could not be laid out. ${error}`)
        return await use(window)
      } finally {
        sheet = undefined
        opening.then(
          (window) => window.close(),
          () => undefined,
        )
      }
    })

  return { current, withWindow, pdfOf: (window: PrintWindow): Promise<Uint8Array> => inTime(window.pdf()) }
}
