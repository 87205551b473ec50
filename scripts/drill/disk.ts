// What takes a real file system of its own: power cuts, a nearly full disk and a read-only one.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
  statfsSync,
} from 'node:fs'
import { join } from 'node:path'
import { databaseFile } from '../../src/main/store'
import { drillCrashes } from './crashes'
import { command, gamesIn, openHeadless, valueOf, writeScores } from './desk'

const run = (program: string, ...args: string[]): unknown => execFileSync(program, args, { stdio: 'pipe' })

interface Disk {
  readonly path: string
  /** Keeps only what had reached the device. Whatever the system still held in memory is lost. */
  cutPower(): void
  makeReadOnly(): void
}

/** Runs `work` on an ext4 in a file, or says why it cannot. */
async function onDisk(folder: string, work: (disk: Disk) => Promise<string>): Promise<string> {
  const [image, path] = [join(folder, 'disk.img'), join(folder, 'disk')]
  // With the file system's own journal written only on demand, the device stands still while it is copied.
  const mount = (): unknown => run('mount', '-o', 'loop,commit=600,noinit_itable', image, path)
  try {
    mkdirSync(path)
    writeFileSync(image, '')
    truncateSync(image, 160e6)
    run('/sbin/mkfs.ext4', '-q', '-m', '0', image)
    mount()
  } catch (error) {
    return `not run, since no loop device could be mounted (${String(error).trim().split('\n').at(-1)})`
  }
  try {
    return await work({
      path,
      cutPower() {
        run('cp', '--sparse=always', image, `${image}.cut`)
        run('umount', path)
        renameSync(`${image}.cut`, image)
        mount()
      },
      makeReadOnly: () => void run('mount', '-o', 'remount,ro', path),
    })
  } finally {
    run('umount', '--lazy', path)
  }
}

export const drillPowerCuts = (folder: string, count: number): Promise<string> =>
  onDisk(folder, (disk) => drillCrashes(disk.path, count, disk.cutPower))

export const drillTightDisk = (folder: string): Promise<string> =>
  onDisk(folder, async ({ path, makeReadOnly }) => {
    const dataDir = join(path, 'data')
    const lanedesk = (...args: string[]) =>
      spawnSync(process.execPath, [command, '--data', dataDir, ...args], { encoding: 'utf8' })
    function leaveFree(bytes: number): void {
      const filler = join(path, 'filler')
      rmSync(filler, { force: true })
      const { bavail, bsize } = statfsSync(path)
      run('fallocate', '-l', String(bavail * bsize - bytes), filler)
    }
    assert.equal(lanedesk('import', writeScores(join(folder, 'some.csv'), 3000)).status, 0)
    const before = gamesIn(dataDir)
    const bytesBefore = statSync(databaseFile(dataDir)).size

    leaveFree(58e6)
    assert.match(
      lanedesk('import', writeScores(join(folder, 'many.csv'), 30_000)).stderr,
      /Nothing was imported: the disk is too full/,
    )
    assert.equal(statSync(databaseFile(dataDir)).size, bytesBefore)
    leaveFree(20e6)
    assert.match(lanedesk('backup', join(path, 'backup.sqlite')).stderr, /kept for scoring/)
    assert.match(lanedesk('export', join(path, 'games.csv')).stderr, /kept for scoring/)
    assert.deepEqual(readdirSync(path).sort(), ['data', 'filler', 'lost+found'])
    assert.equal(lanedesk('backup', join(folder, 'elsewhere.sqlite')).status, 0)
    assert.equal(gamesIn(dataDir), before)
    const desk = openHeadless(dataDir)
    await valueOf(desk.send('floor.open', { lanes: [1] }))
    await valueOf(desk.send('lanes.ball', { lane: 1, entry: { pins: 7 } }))
    await desk.close()

    copyFileSync(databaseFile(dataDir), join(path, 'copy.sqlite'))
    makeReadOnly()
    for (const args of [
      ['history'],
      ['check'],
      ['export', join(folder, 'games.csv')],
      ['backup', join(folder, 'elsewhere.sqlite')],
    ])
      assert.equal(lanedesk(...args).status, 0, args[0])
    assert.equal(lanedesk('restore', join(path, 'copy.sqlite'), '--data', join(folder, 'new')).status, 0)
    assert.equal(gamesIn(join(folder, 'new')), gamesIn(dataDir))
    return 'a nearly full disk is kept for scoring, and a read-only one is read and restored from'
  })
