// Kills each long change of the history at every fsync and rename in turn, with strace.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { backupsFolder, backupsIn, databaseFile } from '../../src/main/store'
import { command, gamesIn, openHeadless, passesCheck, putReleaseHistory, valueOf, writeScores } from './desk'

const watched = 'fsync,fdatasync,?rename,?renameat,renameat2'

/** What a desk does when it is started: it opens, and writes. */
export async function startAndWrite(dataDir: string): Promise<void> {
  const desk = openHeadless(dataDir)
  assert.equal(desk.page, 'desk', JSON.stringify(await desk.send('backups.fault')))
  const { selected } = await valueOf<{ selected: { tile: { lane: number } } }>(desk.send('floor.open', {}))
  await valueOf(desk.send('lanes.undo', { lane: selected.tile.lane }))
  await desk.close()
}

/** With a `stride` above 1, only that share of the steps is tried. */
export async function drillSteps(folder: string, stride: number): Promise<string> {
  if (spawnSync('strace', ['-qq', '-e', 'trace=none', 'true']).status !== 0)
    return 'not run, since it needs strace'
  const [start, dataDir, log, saved, backup] = [
    'start',
    'data',
    'strace.log',
    'saved.sqlite',
    'backup.sqlite',
  ].map((name) => join(folder, name)) as [string, string, string, string, string]
  const scores = writeScores(join(folder, 'scores.csv'), 4500)
  const lanedesk = (...args: string[]): string[] => [command, ...args, '--data', dataDir]
  const desk = [join(__dirname, 'drill.js'), '--start', dataDir]
  const plainly = (args: string[]): void =>
    assert.equal(spawnSync(process.execPath, args, { stdio: 'ignore' }).status, 0)
  const few = writeScores(join(folder, 'few.csv'), 10)

  /** Each goes on from the state in which the one before it ends, after its own `prepare`. */
  const scenarios: { name: string; args: string[]; prepare?(): void }[] = [
    { name: 'first start', args: desk },
    {
      name: 'upgrade',
      args: desk,
      prepare: () => (rmSync(dataDir, { recursive: true }), putReleaseHistory(dataDir)),
    },
    { name: 'backup', args: lanedesk('backup', saved) },
    {
      name: 'restore',
      args: lanedesk('restore', backup),
      prepare: () => (cpSync(saved, backup), plainly(lanedesk('import', few))),
    },
    { name: 'start after a restore', args: desk },
    { name: 'repair', args: lanedesk('repair') },
    { name: 'import', args: lanedesk('import', scores) },
  ]

  function traced(args: string[], ...options: string[]): { signal: string | null; status: number | null } {
    for (const path of [dataDir, saved]) rmSync(path, { recursive: true, force: true })
    cpSync(start, dataDir, { recursive: true })
    return spawnSync(
      'strace',
      ['-f', '-qq', '-o', log, '-e', `trace=${watched}`, ...options, process.execPath, ...args],
      { stdio: 'ignore' },
    )
  }

  mkdirSync(dataDir)
  const counts: string[] = []
  let turn = 0
  for (const { name, args, prepare } of scenarios) {
    prepare?.()
    rmSync(start, { recursive: true, force: true })
    cpSync(dataDir, start, { recursive: true })
    const before = gamesIn(dataDir)
    assert.equal(traced(args).status, 0, name)
    const states = [before, gamesIn(dataDir)]
    const calls = readFileSync(log, 'utf8').match(/\b(f(data)?sync|rename\w*)(?=\()/g) ?? []
    const steps = calls.map(
      (call, at) =>
        `${call}:signal=KILL:when=${calls.slice(0, at + 1).filter((each) => each === call).length}`,
    )
    const tried = steps.filter(() => turn++ % stride === 0)
    for (const step of tried) {
      const where = `${name}, killed at ${step}`
      assert.equal(traced(args, '-e', `inject=${step}`).signal, 'SIGKILL', where)
      await startAndWrite(dataDir).catch((error: Error) => assert.fail(`${where}: ${error.message}`))
      assert(
        states.includes(gamesIn(dataDir)),
        `${where}: ${gamesIn(dataDir)} is not one of ${states.join(' or ')}`,
      )
      const backups = [
        ...backupsIn(backupsFolder(dataDir)).map(({ path }) => path),
        ...[saved].filter((file) => existsSync(file)),
      ]
      for (const file of [databaseFile(dataDir), ...backups]) assert(passesCheck(file), `${where}: ${file}`)
    }
    assert.equal(traced(args).status, 0, name)
    counts.push(`${name} ${tried.length} of ${steps.length}`)
  }
  return `each kill left the old state or the new: ${counts.join(', ')}`
}
