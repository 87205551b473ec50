import { execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { Refusal, refuse } from '../../ipc'
import { mediaFor } from './media'

export interface CupsJob {
  readonly title: string
  readonly printer: string
  readonly copies: number
  readonly widthMm: number
  readonly heightMm: number
}

export interface Patience {
  /** For anything that should answer at once: the list of printers, a CUPS command, a layout. */
  readonly answerMs: number
  /** For a job to leave the queue, beside a share for each copy. */
  readonly printMs: number
  readonly perCopyMs: number
}

const pollMs = 250

function media(job: CupsJob): string {
  const { size } = mediaFor(job)
  return typeof size === 'string' ? size : `Custom.${Math.round(size.widthMm)}x${Math.ceil(size.heightMm)}mm`
}

/** Hands a PDF to CUPS, and waits for it to be printed. */
export async function printWithCups(pdf: Uint8Array, job: CupsJob, patience: Patience): Promise<void> {
  const { printer, copies } = job

  const run = (command: string, args: string[], input?: Uint8Array): Promise<string> =>
    new Promise((resolve, reject) => {
      // The answers are parsed, so they must be in English.
      const env = { ...process.env, LC_ALL: 'C' }
      const options = { env, timeout: patience.answerMs, killSignal: 'SIGKILL' } as const
      const child = execFile(command, args, options, (error, stdout, stderr) => {
        if (!error) resolve(stdout)
        else if (error.killed) reject(new Refusal('print-timeout', `The printer ${printer} did not answer.`))
        else if (error.code === 'ENOENT')
          reject(new Refusal('no-printer', 'This PC has no printing system (CUPS).'))
        else reject(new Refusal('print-failed', `The printer ${printer} refused the sheet. ${stderr}`.trim()))
      })
      // A command that exits without reading is reported by its status.
      child.stdin?.on('error', () => undefined).end(input)
    })

  const options = ['-n', String(copies), '-t', job.title, '-o', `media=${media(job)}`, '-o', 'collate=true']
  const id = /request id is (\S+)/.exec(await run('lp', ['-d', printer, ...options], pdf))?.[1]
  if (!id) refuse('print-failed', `The printer ${printer} did not take the sheet.`)

  /** What lpstat says of this job, among those that are or are not completed. */
  const listed = async (which: string): Promise<string | undefined> =>
    (await run('lpstat', ['-W', which, '-l', '-o', printer]))
      .split(/^(?=\S)/m)
      .find((entry) => entry.startsWith(`${id} `))

  /** Left in the queue, the sheet would come out hours later, after it had been printed again. */
  async function withdraw(code: string, problem: string): Promise<never> {
    const outcome = await run('cancel', [id ?? '']).then(
      () => 'The sheet was taken off its queue.',
      () => 'The sheet may still be in its queue.',
    )
    return refuse(code, `The printer ${printer} ${problem}. ${outcome}`)
  }

  const deadlineMs = performance.now() + patience.printMs + copies * patience.perCopyMs
  while (await listed('not-completed')) {
    const isStopped = / disabled since /.test(await run('lpstat', ['-p', printer]))
    if (isStopped) await withdraw('print-failed', 'is paused or switched off')
    if (performance.now() > deadlineMs) await withdraw('print-timeout', 'did not answer')
    await sleep(pollMs)
  }
  if (/Alerts:.*(abort|cancel|error)/.test((await listed('completed')) ?? '')) {
    refuse('print-failed', `The printer ${printer} gave up on the sheet.`)
  }
}
