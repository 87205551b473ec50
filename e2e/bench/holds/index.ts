// A program of its own, which holds.bench.ts bundles with the desk: `holds.js build|measure FOLDER [SCENE…]`.
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { declaredCalls } from '../../../src/main/calls.testing'
import { frameMs, report } from '../figures'
import { buildCentre, tonight } from './centre'
import { benchDesk } from './desk'
import { makeEveryCall, notMade } from './every-call'

const [step, folder, ...only] = process.argv.slice(2)
const [original, inUse] = ['ten years', 'in use'].map((name) => join(folder, name))

async function build() {
  if (existsSync(original)) return
  await buildCentre(inUse)
  renameSync(inUse, original)
}

/** Apart from `measure`, whose frame would keep the calls, and so the whole desk, alive across a restart. */
const callNames = (desk) => declaredCalls(desk).map(({ name }) => name)

async function measure() {
  cpSync(original, inUse, { recursive: true })
  // Or the copy would still be on its way to the disk while calls are timed.
  if (process.platform !== 'win32') execFileSync('sync', [join(inUse, 'lanedesk.sqlite')])
  const desk = benchDesk(inUse, tonight, { isTimed: true })
  const declared = callNames(desk)
  try {
    await makeEveryCall(desk, only)
  } finally {
    await desk.close()
    const longest = [...desk.holds].sort(([, a], [, b]) => b.heldMs - a.heldMs)
    const listed = longest.filter(([, { heldMs }], place) => place < 10 || heldMs > 2 * frameMs)
    for (const [name, { heldMs, cpuMs, input }] of listed)
      console.log(`${heldMs.toFixed(1)} ms (${cpuMs.toFixed(0)} of CPU)  ${name}  ${input}`)
    const [[name, { heldMs }]] = longest
    report(`The longest hold by any of ${desk.made.size} calls (${name})`, heldMs, frameMs, 3)
  }
  const missing = declared.filter((name) => !desk.made.has(name) && !(name in notMade))
  if (only.length === 0 && missing.length > 0)
    throw new Error(`These need an input that is accepted: ${missing.join(', ')}`)
}

rmSync(inUse, { recursive: true, force: true })
void { build, measure }[step]()
