import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { FullConfig } from '@playwright/test'

async function startXvfb() {
  const options = ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset']
  const xvfb = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] })
  process.on('exit', () => xvfb.kill())
  await once(xvfb, 'spawn')
  const [number] = await once(xvfb.stdout, 'data')
  return { xvfb, name: `:${String(number).trim()}` }
}

/** Where Electron would have no display, starts one for each worker, so that no test takes another's focus. */
export default async function provideDisplays({ workers }: FullConfig) {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.E2E_HOST !== 'electron') return
  const displays = []
  while (displays.length < workers) displays.push(await startXvfb())
  process.env.DISPLAY = displays[0].name
  process.env.E2E_DISPLAYS = displays.map(({ name }) => name).join()
  return () => displays.forEach(({ xvfb }) => xvfb.kill())
}
