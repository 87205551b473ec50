import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { testDesk } from '../../desk.testing'
import { scratchFolder } from '../../session/session.testing'
import { printWithCups } from './cups'
import { fileNameFor } from '../../../shared/file-name'

const order = {
  document: 'Sheet 7',
  title: 'Lane 5',
  widthMm: 215.9,
  heightMm: 279.4,
  printer: 'Front',
  copies: 2,
}

/** A desk whose print window answers as the real page does, and makes a "PDF" of the document's text. */
function printingDesk({
  print = undefined,
  printWithDialog = undefined,
  printers = ['Front'],
  ready = {},
} = {}) {
  const close = vi.fn()
  const desk = testDesk({
    shell: {
      printers: async () => printers,
      chooseFileToSave: vi.fn(async ({ name }) => join(desk.dataDir, name)),
      async openPrintWindow() {
        const document = await desk.call('printing.document', undefined, 'print')
        if (ready) await desk.call('printing.ready', ready, 'print')
        return { pdf: async () => Buffer.from(document), print, printWithDialog, close }
      },
    },
  })
  return { ...desk, close }
}

test('sheets saved at the same moment each get their own document', async () => {
  const desk = printingDesk()
  const paths = await Promise.all(
    ['A', 'B'].map((title) => desk.call('printing.savePdf', { document: title, title })),
  )
  expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(['A', 'B'])
  expect(desk.close).toHaveBeenCalledTimes(2)
})

test('a PDF that cannot be written says why, and a cancelled one writes nothing', async () => {
  const desk = printingDesk()
  const before = readdirSync(desk.dataDir)
  desk.shell.chooseFileToSave
    .mockResolvedValueOnce(join(desk.dataDir, 'gone', 'a.pdf'))
    .mockResolvedValueOnce(null)
  expect((await desk.answer('printing.savePdf', order)).message).toMatch(/could not be saved: .* not there/)
  expect(await desk.call('printing.savePdf', order)).toBeNull()
  expect(readdirSync(desk.dataDir)).toEqual(before)
})

test.each([
  [{ printers: [] }, 'No printer is installed on this PC.'],
  [{ printers: ['Office'] }, 'The printer Front is no longer installed.'],
  [{ ready: { error: 'No font.' } }, 'The sheet could not be laid out. No font.'],
  [
    { print: () => Promise.reject(new Error('Out of paper')) },
    'The printer Front refused the sheet. Out of paper',
  ],
])('printing with %o is refused', async (parts, message) => {
  expect(await printingDesk(parts).answer('printing.print', order)).toMatchObject({ ok: false, message })
})

test.each([
  ['a spooler', { print: vi.fn(() => new Promise(() => {})) }, 1],
  ['a page', { print: vi.fn(), ready: null }, 0],
])('%s that never answers is given up on, and never tried again', async (_, parts, attempts) => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const desk = printingDesk(parts)
  const answer = desk.answer('printing.print', order)
  await vi.runAllTimersAsync()
  expect(await answer).toMatchObject({ code: 'print-timeout' })
  expect(parts.print).toHaveBeenCalledTimes(attempts)
  expect(desk.close).toHaveBeenCalledOnce()
})

test.each([
  ['a short roll', 80, 77, { size: { widthMm: 80, heightMm: 77 }, isLandscape: false }],
  ['Letter', 215.9, 279.4, { size: 'Letter', isLandscape: false }],
  ['A4 on its side', 297, 210, { size: 'A4', isLandscape: true }],
])('%s reaches the spooler, and the system’s dialog, as that paper', async (_, widthMm, heightMm, media) => {
  const parts = { print: vi.fn(async () => {}), printWithDialog: vi.fn(async () => false) }
  const desk = printingDesk(parts)
  await desk.call('printing.print', { ...order, widthMm, heightMm })
  expect(await desk.call('printing.printWithDialog', { ...order, widthMm, heightMm })).toBe(false)
  for (const way of Object.values(parts)) expect(way.mock.calls).toMatchObject([[{ copies: 2, media }]])
})

describe.skipIf(process.platform === 'win32')('CUPS', () => {
  const accepts = 'cat >/dev/null; echo "request id is Front-7 (0 file(s))"'

  /** Puts scripts in place of the CUPS commands, and gives a reader for the arguments that they got. */
  function fakeCups(scripts) {
    const folder = scratchFolder()
    for (const [name, script] of Object.entries({ lp: accepts, lpstat: '', cancel: '', ...scripts })) {
      writeFileSync(
        join(folder, name),
        `#!/bin/sh\nprintf '%s|' ${name} "$@" >>${folder}/calls\n${script}\n`,
        { mode: 0o755 },
      )
    }
    vi.stubEnv('PATH', folder + delimiter + process.env.PATH)
    onTestFinished(() => vi.unstubAllEnvs())
    return () => readFileSync(join(folder, 'calls'), 'utf8')
  }

  const print = (job = order, answerMs = 20_000) =>
    printWithCups(Buffer.from('%PDF'), job, { answerMs, printMs: 0, perCopyMs: 0 })

  test('a title is passed as one argument, whatever it holds', async () => {
    const calls = fakeCups({})
    await print({ ...order, title: '$(date); -d Other', widthMm: 297, heightMm: 210 })
    expect(calls()).toContain('lp|-d|Front|-n|2|-t|$(date); -d Other|-o|media=A4|')
  })

  test('a roll that is shorter than it is wide is not turned', async () => {
    const calls = fakeCups({})
    await print({ ...order, widthMm: 80, heightMm: 77 })
    expect(calls()).toContain('|media=Custom.80x77mm|')
  })

  test('an lp that hangs is stopped', async () => {
    fakeCups({ lp: 'exec sleep 600' })
    await expect(print(order, 200)).rejects.toThrow('The printer Front did not answer.')
  })

  test.each([
    [
      { lp: 'echo "lp: Not accepting jobs." >&2; exit 1' },
      'refused the sheet. lp: Not accepting jobs.',
      false,
    ],
    [{ lpstat: 'echo "Front-7 desk 1024"' }, 'did not answer. The sheet was taken off its queue.', true],
    [{ lpstat: 'echo "Front-7 desk 1024"', cancel: 'exit 1' }, 'The sheet may still be in its queue.', true],
    [
      { lpstat: '[ $2 = completed ] && printf "Front-7 desk\\n\\tAlerts: aborted-by-system"; true' },
      'gave up',
      false,
    ],
  ])('%o is reported', async (scripts, message, isCancelled) => {
    const calls = fakeCups(scripts)
    await expect(print()).rejects.toThrow(message)
    expect(calls().includes('cancel|Front-7|')).toBe(isCancelled)
    expect(calls().match(/\blp\|/g)).toHaveLength(1)
  })
})

test.each([
  ['Lane 5 · Zoë', 'Lane 5 · Zoë.pdf'],
  ['../../AC/DC: "live"?', 'AC DC live.pdf'],
  ['con', '_con.pdf'],
  [' . ', 'Sheet.pdf'],
  ['🎳'.repeat(99), `${'🎳'.repeat(60)}.pdf`],
])('the title %s makes a safe file name', (title, name) => {
  expect(fileNameFor(title, 'pdf')).toBe(name)
})
