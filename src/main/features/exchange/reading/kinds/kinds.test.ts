import Database from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { pinSet } from '../../../../scoring'
import { classic, gamesIn, readAny } from '../reading.testing'

const { marks, counts } = classic
const rolls = counts.split(' ').map(Number)
const frames = classic.boxes
  .match(/7,3,9|\d+,\d*/g)
  .map((frame) => frame.split(',').filter(Boolean).map(Number))
const date = '2026-03-06'

test.each([
  ['a name around its games', { name: 'Al', average: 155, games: [{ date, score: 150 }] }, 'Al 03-06 150'],
  ['a series beside its games', [{ player: 'Al', total: 210, scores: [110, null, 100] }], 'Al 110 100'],
  [
    'leagues, weeks and teams',
    {
      league: {
        name: 'Owls',
        weeks: [
          { date, teams: [{ name: 'Elks', total: 290, bowlers: [{ name: 'Al', games: [150, 140] }] }] },
        ],
      },
    },
    'Al 03-06 150 140',
  ],
  ['a league’s name alone', { leagues: [{ name: 'Owls', games: [150, 140] }] }, '150 140'],
  ['names and dates as keys', { [date]: { Al: [150, 140], Bo: [99] } }, 'Al 03-06 150 140; Bo 03-06 99'],
  ['a list under any word for games', { players: [{ name: 'Al', strings: [150, 99] }] }, 'Al 150 99'],
  [
    'a list for each series',
    [
      {
        name: 'Al',
        weeks: [
          [150, 99],
          [120, 130],
        ],
      },
    ],
    'Al 150 99 120 130',
  ],
  ['scores by name', [{ date, scores: { Al: 150, Bo: 99 } }], 'Al 03-06 150; Bo 03-06 99'],
  [
    'a player’s own record',
    [{ player: { id: 7, name: 'Al' }, house: { name: 'Elm' }, score: 150 }],
    'Al 150',
  ],
  [
    'standings beside games',
    { standings: [{ name: 'Al', total: 290 }], games: [{ name: 'Al', score: 150 }] },
    'Al 150',
  ],
  ['a roster beside games', { players: [{ name: 'Al' }], games: [{ name: 'Al', score: 150 }] }, 'Al 150'],
  ['figures inside a game', [{ name: 'Al', score: 150, details: { pins: 88 } }], 'Al 150'],
  ['games as balls', { name: 'Al', games: [rolls, marks] }, 'Al 177 177'],
  ['frames as lists', [{ name: 'Al', frames }], 'Al 177'],
  [
    'frames as records',
    [
      {
        name: 'Al',
        total: 177,
        frames: frames.map((balls, at) => ({ frame: at + 1, rolls: balls, score: 9 })),
      },
    ],
    'Al 177',
  ],
  [
    'frames with a field a ball',
    [{ name: 'Al', frames: frames.map(([ball1, ball2, ball3]) => ({ ball1, ball2, ball3 })) }],
    'Al 177',
  ],
  ['balls as records', [{ name: 'Al', throws: rolls.map((pins) => ({ pins, speed: 17 })) }], 'Al 177'],
  [
    'running totals',
    [{ name: 'Al', score: 177, scores: [9, 29, 52, 70, 78, 98, 118, 138, 158, 177] }],
    'Al 177',
  ],
])('JSON with %s', async (_, value, games) => {
  expect(gamesIn(await readAny(JSON.stringify(value)))).toBe(games)
})

test.each([
  [
    'a list of records',
    `- name: Al\n  date: ${date}\n  score: 150\n- name: Bo\n  score: 99`,
    'Al 03-06 150; Bo 99',
  ],
  [
    'documents',
    `# mine\ndate: ${date}\nscore: 150\n---\ndate: 2026-03-13\nscore: 99\n`,
    '03-06 150; 03-13 99',
  ],
  ['frames in a list', `bowler: Al\ngames:\n  - frames: [${marks.replaceAll(' ', ', ')}]\n`, 'Al 177'],
  [
    'names as keys',
    `${date}:\n  Al:\n    - 150\n    - 140\n  Bo: [99, 101]\n`,
    'Al 03-06 150 140; Bo 03-06 99 101',
  ],
  ['only lines that look like it', `Date: ${date}\nAl: ${marks}\n---\nAl: ${marks}\n`, 'Al 03-06 177 177'],
])('YAML with %s', async (_, text, games) => {
  expect(gamesIn(await readAny(text))).toBe(games)
})

test.each([
  ['broken YAML', 'games:\n  - score: [150\n  - score: 99\n', /looks like YAML/],
  ['large YAML', `games:\n${'  - score: 150\n'.repeat(150_000)}`, /YAML, and larger than the limit of 2 MB/],
  ['deep JSON', `${'{"a":'.repeat(50)}1${'}'.repeat(50)}`, /limit of 32 levels/],
  ['another database', new Database(':memory:').exec('CREATE TABLE lines (id)').serialize(), /restore it/],
  ['half a database', 'SQLite format 3\0', /damaged/],
])('%s is refused, naming the cause', async (_, content, cause) => {
  await expect(readAny(content)).rejects.toThrow(cause)
})

describe('a PinPal backup', () => {
  /** A rack, from the pins left by each ball. */
  const rack = (first, second?) => [
    second ? 3 : 1,
    10 - first.length + ((10 - (second ?? first).length) << 4),
    pinSet(first) + (pinSet(second ?? []) << 10),
  ]
  const strikes = (count) => Array(count).fill(rack([]))

  function backup(key, when, games) {
    const db = new Database(':memory:').exec(`CREATE TABLE week (${key}, date);
      CREATE TABLE game (${key}, weekFk, score, flags); CREATE TABLE frame (gameFk, frameNum, flags, scores, pins)`)
    db.prepare('INSERT INTO week VALUES (1, ?)').run(when)
    for (const [id, [score, flags, racks]] of games.entries()) {
      db.prepare('INSERT INTO game VALUES (?, 1, ?, ?)').run(id, score, flags)
      for (const [at, each] of racks.entries())
        db.prepare('INSERT INTO frame VALUES (?, ?, ?, ?, ?)').run(id, at, ...each)
    }
    return db.serialize()
  }
  const noon = Date.UTC(2026, 2, 6, 12)

  test('gives each finished game with its pins left, and checks its score', async () => {
    const split = [rack([7, 10], [7]), ...strikes(8), rack([10], [10]), ...strikes(2)]
    const { all, brief, marks } = await readAny(
      backup('_id', noon, [
        [246, 1, split],
        [0, 0, []],
        [150, 1, []],
        [60, 0, strikes(3)],
        [299, 1, strikes(12)],
      ]),
      { timeZone: 'UTC' },
    )
    expect(brief).toEqual([`${date} 246`, `${date} 150`, '4 invalid-row', '5 total-mismatch'])
    expect(marks[0]).toBe('(8)1 X X X X X X X X 9-')
    expect(all[0].game.line[0].balls.map(({ standing }) => standing)).toEqual([pinSet([7, 10]), pinSet([7])])
  })

  test.each([noon / 1000, (noon - Date.UTC(2001, 0)) / 1000])('from iOS, dated %d', async (seconds) => {
    const bytes = Buffer.concat([Buffer.alloc(4096), backup('pk', seconds, [[300, 1, strikes(12)]])])
    expect(gamesIn(await readAny(bytes, { timeZone: 'UTC' }))).toBe('03-06 300')
  })
})

test.each(['\ufeff%s', '```json\n%s\n```\n', '// mine\n%s'])('JSON is still JSON as %j', async (wrapping) => {
  const json = JSON.stringify([{ date, name: 'Al', games: [150, 140] }], null, 1)
  expect(gamesIn(await readAny(wrapping.replace('%s', json)))).toBe('Al 03-06 150 140')
})
