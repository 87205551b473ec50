import { execFile } from 'node:child_process'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'

// Electron no longer says which printer is the default, so the system is asked.

const ask = (command: string, args: string[]): Promise<{ stdout: string }> =>
  promisify(execFile)(command, args, {
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
    timeout: 3000,
    windowsHide: true,
  })

/** From a registry export, where the value is "name,driver,port" with its backslashes doubled. */
export const deviceIn = (exported: Buffer): string | undefined =>
  /^"Device"="([^,]+),/m.exec(exported.toString('utf16le'))?.[1]?.replace(/\\(.)/g, '$1')

/** `reg query` answers in the console's code page, which cannot spell every name. An export is in UTF-16. */
async function usualOnWindows(): Promise<string | undefined> {
  const folder = await mkdtemp(join(tmpdir(), 'lanedesk-printer-'))
  try {
    const file = join(folder, 'printer.reg')
    await ask('reg', [
      'export',
      String.raw`HKCU\Software\Microsoft\Windows NT\CurrentVersion\Windows`,
      file,
      '/y',
    ])
    return deviceIn(await readFile(file))
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

const usualInCups = async (): Promise<string | undefined> =>
  /destination: (.+)/.exec((await ask('lpstat', ['-d'])).stdout)?.[1]

/** The same printers, with the system's default first. */
export async function usualFirst(printers: string[]): Promise<string[]> {
  if (printers.length < 2) return printers
  const usual = await (process.platform === 'win32' ? usualOnWindows() : usualInCups()).catch(() => undefined)
  return [...printers].sort((a, b) => Number(b === usual) - Number(a === usual))
}
