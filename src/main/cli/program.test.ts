import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PassThrough, Readable } from 'node:stream'
import { describe, expect, onTestFinished, test } from 'vitest'
import { testDesk } from '../desk.testing'
import { runCommandLine } from './program'

const counts = '8 1 6 4 10 10 3 5 9 1 10 6 4 10 7 3 9'

async function lanedesk(args, input = '', isTTY = false) {
  const said = { stdout: '', stderr: '' }
  const stream = (name) => new PassThrough().on('data', (text) => (said[name] += text))
  const stdin = Object.assign(Readable.from([Buffer.from(input)]), { isTTY })
  const status = await runCommandLine(args, { stdin, stdout: stream('stdout'), stderr: stream('stderr') })
  return { status, ...said, json: () => JSON.parse(said.stdout) }
}

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'lanedesk-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name))
  return { folder, file, run: (...args) => lanedesk([...args, '--data', join(folder, 'data')]) }
}

describe('play', () => {
  test('refuses impossible balls, asks again, and stops when the game is over', async () => {
    const input = `${counts.replace('6 4', '6 8 four -1 4')} 5`.replaceAll(' ', '\n')
    const { status, stdout, stderr } = await lanedesk(['play'], input)
    expect(stderr).toMatch(/^Welcome/)
    expect(stderr.match(/Frame 2, ball 2 \(4 standing/g)).toHaveLength(4)
    expect(stderr).toContain('6 then 8 is 14 pins; only 4 were standing.')
    expect([status, stdout]).toEqual([
      0,
      `┌─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬───────┬───────┐
│  1  │  2  │  3  │  4  │  5  │  6  │  7  │  8  │  9  │  10   │ Total │
├─────┼─────┼─────┼─────┼─────┼─────┼─────┼─────┼─────┼───────┼───────┤
│ 8 1 │ 6 / │   X │   X │ 3 5 │ 9 / │   X │ 6 / │   X │ 7 / 9 │       │
│  9  │ 29  │ 52  │ 70  │ 78  │ 98  │ 118 │ 138 │ 158 │  177  │  177  │
└─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴───────┴───────┘
Game over. Final score: 177
`,
    ])
  })

  test('takes a ball back, and says so when the input ends early', async () => {
    expect(await lanedesk(['play'], 'X\nu\n7 2')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Score so far: 9'),
    })
  })

  test('gives the frames of 3-6-9 to someone at a terminal', async () => {
    expect((await lanedesk(['play', '--format', '369'], 'X\n'.repeat(9), true)).stdout).toContain(
      'Final score: 300',
    )
  })
})

describe('score', () => {
  test('gives games, rejected rows and a summary of the complete games as JSON', async () => {
    const { status, json } = await lanedesk(
      ['score', '--json'],
      `Maria ${counts}\n6 8\n7\n${'10 '.repeat(12)}`,
    )
    expect([status, json().games.length, json().summary]).toEqual([
      1,
      3,
      { games: 2, average: 238, high: 300 },
    ])
    expect(json().games[0]).toEqual({
      row: 1,
      bowler: 'Maria',
      date: null,
      format: 'tenpin',
      marks: '81 6/ X X 35 9/ X 6/ X 7/9',
      frames: [9, 29, 52, 70, 78, 98, 118, 138, 158, 177],
      total: 177,
      complete: true,
    })
    expect(json().rejected).toEqual([
      { row: 2, code: 'invalid-ball', message: 'Frame 1: 6 then 8 is 14 pins; only 4 were standing.' },
    ])
  })

  test('lists more rejected rows than it holds', async () => {
    const { json } = await lanedesk(['score', '--json'], '11\n'.repeat(10_005))
    expect([json().rejected.length, json().summary]).toEqual([
      10_005,
      { games: 0, average: null, high: null },
    ])
  })

  test('prints results and messages apart', async () => {
    const { stdout, stderr } = await lanedesk(['score', '--stream'], `${counts}\n11 ${counts}`)
    expect(stdout).toMatch(/\n2 games · average 177 · high 177 · 1 rejected\n$/)
    expect(stderr).toBe('Row 2: Frame 1: 11 pins is too many; only 10 were standing.\n')
  })
})

test.each([
  [['score'], 'Date,Score\n03/04/2026,150', /Add --date-order/],
  [['score'], '', /Standard input: The file is empty/],
  [['score', 'no-such-file.csv'], '', /no-such-file.csv: There is no such file/],
  [['score', '--format', 'skittles'], '', /Allowed choices are tenpin/],
  [['history', '--from', '2026-02-30'], '', /A date is written as/],
  [['history', '--limit', '0'], '', /1 or more/],
  [['bowl'], '', /unknown command/],
])('%j with %j exits 2, naming the cause', async (args, input, message) => {
  expect(await lanedesk(args, input)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  })
})

test('what the desk would ask, a refusal names the option for', async () => {
  const { file, run } = scratch()
  const scores = file('scores.csv', 'Kto,Kiedy,Runda,A,B\nAl,Mar 6,1,150,160')
  const columns = ['--columns', 'bowler,date,,score:2']
  const said = async (...options) => {
    const { status, stderr, stdout } = await run('import', scores, ...options)
    return `${status} ${stderr}${stdout}`
  }
  expect(await said()).toMatch(/^2 .*--columns/)
  expect(await said('--columns', 'bowler,when')).toMatch(/^2 .*“when” is not one of bowler,/)
  expect(await said(...columns)).toMatch(/^1 Row 2: .*has no year. Add --year.*Imported 0/s)
  expect(await said(...columns, '--year', '2020')).toMatch(/^0 Imported 2 games/)
  expect(await said('--sheet', 'May')).toMatch(/^2 .*no sheet called “May”/)
})

test.each([
  [
    'Date,Name,Total\n2026-03-06,Al,512\n2026-03-06,Bo,288',
    ['invalid-total', 'not-a-game'],
    /series.*--columns/,
  ],
  ['Name,Games,Pins\nAl,30,4530\nBo,24,3360', ['invalid-total', 'invalid-total'], /summary.*--columns/],
  ['Date,Name,Score\nMar 6,Al,181\nMar 13,Al,171', ['invalid-date', 'invalid-date'], /no year.*--year/],
])('%j is rejected row by row, with status 1 and the cause', async (text, codes, cause) => {
  const { file, run } = scratch()
  for (const command of ['score', 'import']) {
    const { status, stdout, stderr } = await run(command, file('scores.csv', text), '--json')
    const { rejected, games = [], imported = 0 } = JSON.parse(stdout)
    expect([status, games.length + imported, stderr]).toEqual([1, 0, expect.stringMatching(cause)])
    expect(rejected).toMatchObject(codes.map((code, at) => ({ row: at + 2, code })))
  }
})

test('a row that is taken for a footer names the option that keeps it', async () => {
  const { file, run } = scratch()
  const scores = file('scores.csv', 'Name,Score\nAl,80\nBo,71\n---,---\nWilliams,151')
  const imported = (...options) => run('import', scores, '--date', '2020-03-06', '--dry-run', ...options)
  expect(await imported()).toMatchObject({ status: 1, stderr: expect.stringContaining('--keep-rows 5.') })
  expect(await imported('--keep-rows', '5')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('3 games'),
  })
  expect(await imported('--keep-rows', 'five')).toMatchObject({ status: 2 })
})

test('a date in the future is imported, with a warning', async () => {
  const { file, run } = scratch()
  const scores = file('scores.csv', 'Date,Name,Score\n2020-03-06,Al,150\n2199-03-06,Al,160')
  const { status, stderr, json } = await run('import', scores, '--json')
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^1 game is dated after today/)])
  expect(JSON.stringify(json())).toBe('{"rejected":[],"imported":2,"duplicates":0,"future":1}')
})

test.each([
  ['Name,Score\nSep 4\nAl,150\nSep 11\nAl,140', 1],
  ['Name,Score\n03/04/2020\nAl,150\n03/11/2020\nAl,140', 1],
  [',Sep 4,Sep 11\nName,Week 1,Week 2\nAl,150,140', 0],
  ['Name,Night,Score\nAl,Sep 4,150\nAl,Sep 11,140', 0],
])('--date stands in for the doubtful dates of %j, as it did in 0.1.0', async (text, status) => {
  const { file, run } = scratch()
  const scores = file('scores.csv', text)
  expect(await run('import', scores, '--date', '2020-01-02')).toMatchObject({
    status,
    stderr: expect.stringMatching(/read without them.*Add --(year|date-order)/s),
  })
  const { games } = (await run('history', '--json')).json()
  expect(games.map(({ date, total }) => `${date} ${total}`).sort()).toEqual([
    '2020-01-02 140',
    '2020-01-02 150',
  ])
})

test('import, history and export work on one history', async () => {
  const { folder, file, run } = scratch()
  const scores = file('scores.txt', `Zoë ${counts}\nDev 6 8\nDev X X`)
  expect(await run('import', scores)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Add --date'),
  })
  const dated = ['import', scores, '--date', '2026-03-06']
  expect((await run(...dated, '--dry-run')).stdout).toBe('Would import 2 games · 0 duplicates · 1 rejected\n')
  expect((await run('history')).stdout).toBe('No games found.\n')

  const imported = await run(...dated, '--json')
  expect([imported.status, imported.json()]).toMatchObject([
    1,
    { imported: 2, duplicates: 0, rejected: [{ row: 2 }] },
  ])
  expect((await run('history', '--limit', '1')).stdout).toMatch(
    /\n2026-03-06 +Dev +30 {2}X X · unfinished\n$/,
  )
  expect((await run('history', '--bowler', 'OE', '--json')).json().games).toMatchObject([
    { id: 1, lane: null, sheet: null, bowler: 'Zoë', total: 177 },
  ])

  expect(await run('export', join(folder, 'games.pdf'))).toMatchObject({ status: 2 })
  expect((await run('export', join(folder, 'games.XLSX'), '--json')).json().exported).toBe(2)
  expect((await run('import', join(folder, 'games.XLSX'), '--json')).json()).toEqual({
    imported: 0,
    duplicates: 2,
    rejected: [],
  })
  expect(readdirSync(folder).sort()).toEqual(['data', 'games.XLSX', 'scores.txt'])
})

test('beside an open desk, history shows its lanes and import refuses', async () => {
  const desk = testDesk()
  await desk.call('floor.open', { lanes: [3], bowlers: [{ name: 'Maria' }] })
  await desk.call('lanes.ball', { lane: 3, entry: { pins: 7 } })
  const beside = (...args) =>
    lanedesk([...args, '--data', desk.dataDir], 'Name,Date,Score\nAl,2026-03-06,150')
  expect((await beside('history', '--lane', '3', '--json')).json().games).toMatchObject([
    { bowler: 'Maria', lane: 3, sheet: 1, time: '19:00', marks: '7', complete: false },
  ])
  expect(await beside('import', '-')).toMatchObject({ status: 2, stderr: expect.stringMatching(/open/) })
  expect((await beside('import', '-', '--dry-run')).stdout).toMatch(/^Would import 1 game/)
})

test('reading a folder that holds no history says so', async () => {
  const { folder, run } = scratch()
  expect(await run('check')).toMatchObject({ status: 0, stderr: expect.stringContaining(folder) })
})
