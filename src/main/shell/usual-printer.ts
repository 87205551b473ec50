import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

// Electron no longer says which printer is the default, so the system is asked.
const [command, args, pattern] =
  process.platform === 'win32'
    ? [
        'reg',
        ['query', String.raw`HKCU\Software\Microsoft\Windows NT\CurrentVersion\Windows`, '/v', 'Device'],
        /REG_SZ\s+([^,]+)/,
      ]
    : ['lpstat', ['-d'], /destination: (\S+)/]

/** The same printers, with the system's default first. */
export async function usualFirst(printers: string[]): Promise<string[]> {
  if (printers.length < 2) return printers
  const options = { env: { ...process.env, LC_ALL: 'C' }, timeout: 3000, windowsHide: true }
  const { stdout } = await promisify(execFile)(command, args, options).catch(() => ({ stdout: '' }))
  const usual = pattern.exec(stdout)?.[1]
  return [...printers].sort((a, b) => Number(b === usual) - Number(a === usual))
}
