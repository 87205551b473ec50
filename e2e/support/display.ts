import { spawn } from 'node:child_process'
import { once } from 'node:events'

/** Starts Xvfb for the run, where Electron would otherwise have no display. */
export default async function provideDisplay() {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.E2E_HOST !== 'electron') return
  const xvfb = spawn(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  )
  process.on('exit', () => xvfb.kill())
  await once(xvfb, 'spawn')
  const [number] = await once(xvfb.stdout, 'data')
  process.env.DISPLAY = `:${String(number).trim()}`
  return () => void xvfb.kill()
}
