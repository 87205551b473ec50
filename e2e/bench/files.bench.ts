import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import bowling from 'bowling'
import { formats, readGame } from '../../src/main/scoring'
import { root } from '../support/hosts'
import { timeBareInsert } from './bare-insert'
import { inTurns, median, report, timed } from './figures'
import { csvOf, gamesInMarks, workDir } from './history'

const cli = join(root, 'out/main/cli.js')

test('scoring', async () => {
  const games = gamesInMarks(100_000)
  const ours = () => games.reduce((sum, marks) => sum + readGame(formats.tenpin, marks).score.total, 0)
  const theirs = () => games.reduce((sum, marks) => sum + bowling(marks.split(' '))[9].cumulative, 0)
  expect(ours()).toBe(theirs())
  const [engine, library] = await inTurns(
    7,
    () => timed(ours),
    () => timed(theirs),
  )
  report('Scoring 100,000 games from marks', median(engine), median(library), 1 / 3)

  const file = join(workDir, 'marks.txt')
  mkdirSync(workDir, { recursive: true })
  writeFileSync(file, games.join('\n'))
  const node =
    (...args: string[]) =>
    () =>
      timed(() => execFileSync(process.execPath, args, { stdio: 'ignore' }))
  const [command, script] = await inTurns(
    5,
    node(cli, 'score', '--json', file),
    node(join(__dirname, 'bowling-to-json.cjs'), file),
  )
  report('The same from a file to JSON', median(command), median(script), 1)
})

test('importing', () => {
  const [small, large] = [100_000, 1_000_000].map((rowCount) => {
    const dataDir = join(workDir, `import ${rowCount}`)
    const args = [
      '-r',
      join(__dirname, 'peak-memory.cjs'),
      cli,
      'import',
      '--json',
      csvOf(rowCount),
      '--data',
      dataDir,
    ]
    let output = ''
    const ms = timed(() => (output = execFileSync(process.execPath, args, { encoding: 'utf8' })))
    expect(output).toMatch(new RegExp(`"imported": ?${rowCount}`))
    return { dataDir, seconds: ms / 1000, megabytes: Number(/peak (\d+)/.exec(output)[1]) / 1024 }
  })
  report('Importing 1,000,000 rows against 100,000', large.seconds, small.seconds, 12, 's')
  report('The peak memory of those imports', large.megabytes, small.megabytes, 1.5, 'MB')
  const bareMs = timeBareInsert(join(large.dataDir, 'lanedesk.sqlite'), join(workDir, 'bare insert.sqlite'))
  report('Importing 1,000,000 rows against inserting them finished', large.seconds, bareMs / 1000, 2, 's')
})
