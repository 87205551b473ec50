// Usage: node out/main/drill.js [--short] [--from TRIAL] [kills|power|steps|damage|disk|windows]...
import { parseArgs } from 'node:util'
import { drillCrashes } from './crashes'
import { drillDamage } from './damage'
import { inScratchFolder, serveDesk } from './desk'
import { drillPowerCuts, drillTightDisk } from './disk'
import { drillSteps, startAndWrite } from './steps'
import { drillWindows } from './windows'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  // `serve` and `start` are how a drill starts a desk to kill.
  options: {
    short: { type: 'boolean' },
    from: { type: 'string', default: '1' },
    serve: { type: 'string' },
    start: { type: 'string' },
  },
})

const drills: Record<string, (folder: string) => Promise<string>> = {
  kills: (folder) => drillCrashes(folder, values.short ? 20 : 2000),
  power: (folder) => drillPowerCuts(folder, values.short ? 10 : 100),
  steps: (folder) => drillSteps(folder, values.short ? 5 : 1),
  damage: (folder) => drillDamage(folder, values.short ? 50 : 1000, Number(values.from)),
  disk: drillTightDisk,
  windows: drillWindows,
}

async function main(): Promise<void> {
  if (values.serve) return serveDesk(values.serve)
  if (values.start) return startAndWrite(values.start)
  for (const name of positionals.length > 0 ? positionals : Object.keys(drills)) {
    const drill = drills[name]
    if (!drill) throw new Error(`The drills are: ${Object.keys(drills).join(', ')}`)
    const startedMs = performance.now()
    const result = await inScratchFolder(drill)
    console.log(`${name} (${Math.round((performance.now() - startedMs) / 1000)} s): ${result}`)
  }
}

main().catch((error: unknown) => {
  console.error(error)
  process.exit(1)
})
