import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { scoreColumns } from '../../src/main/features/lanes/records/rows'
import { formats, printMarks, randomLine, scoreLine, seededRandom } from '../../src/main/scoring'
import { fold } from '../../src/shared/names'
import { createDesk } from '../support/desk'
import { root } from '../support/hosts'
import { nameCount, nameOf } from './names'

const { tenpin } = formats
const dayMs = 24 * 3_600_000
const linesADay = 600

export const laneCount = 60
/** Bowls 1,000 games, whatever the size of the history. */
export const keenRegularId = 1

/** Playwright empties this at the start of a run, so every run builds its own histories. */
export const workDir = join(root, 'test-results/bench')

function believableLines(count: number) {
  const random = seededRandom(5)
  return Array.from({ length: count }, () => randomLine(tenpin, random(), random))
}

export const gamesInMarks = (count: number) =>
  believableLines(count).map((line) => printMarks(tenpin, scoreLine(tenpin, line)).replace(/[()]/g, ''))

/** A league secretary's file: a name, a date and a game's marks on each row. */
export function csvOf(rowCount: number) {
  const path = join(workDir, `${rowCount}.csv`)
  if (existsSync(path)) return path
  const games = gamesInMarks(5000)
  const day = (row: number) =>
    new Date(Date.UTC(2010, 0, 1) + Math.floor(row / linesADay) * dayMs).toISOString().slice(0, 10)
  const rows = Array.from(
    { length: rowCount },
    (_, row) => `${nameOf((row * 7919) % nameCount)},${day(row)},${games[row % 4999]}\n`,
  )
  mkdirSync(workDir, { recursive: true })
  writeFileSync(path, `Bowler,Date,Balls\n${rows.join('')}`)
  return path
}

/** Visits of four bowlers and two games, 600 lines a day up to yesterday, written straight into the file. */
function fill(file: string, lineCount: number) {
  const db = new Database(file)
  db.pragma('cache_size = -500000')
  const random = seededRandom(lineCount)
  const upTo = (limit: number) => Math.floor(random() * limit)
  const scores = believableLines(5000).map((line) => scoreColumns(tenpin, line))
  const statements = {}
  const insert = (table: string, row: object) => {
    const columns = Object.keys(row)
    statements[table] ??= db.prepare(`INSERT INTO ${table} (${columns}) VALUES (${columns.map(() => '?')})`)
    return statements[table].run(Object.values(row)).lastInsertRowid
  }

  db.transaction(() => {
    const nameIds = Array.from({ length: nameCount }, (_, index) =>
      insert('names', { text: nameOf(index), folded: fold(nameOf(index)) }),
    )
    for (const nameId of nameIds.slice(0, 500)) insert('regulars', { nameId })
    const visitCount = lineCount / 8
    for (let visit = 0; visit < visitCount; visit++) {
      const noonMs =
        new Date().setHours(12, 0, 0, 0) - (2 + Math.floor(((visitCount - visit) * 8) / linesADay)) * dayMs
      const businessDay = new Date(noonMs).toLocaleDateString('sv')
      const [lane, minuteOfDay] = [1 + upTo(laneCount), 720 + upTo(660)]
      const partyNameId = random() < 0.3 ? nameIds[upTo(nameCount)] : null
      const visitId = insert('visits', {
        partyNameId,
        format: 'tenpin',
        scoring: 'live',
        plannedGames: 2,
        framesPerTurn: 1,
        businessDay,
      })
      const squadId = insert('squads', { visitId })
      const fromMs = noonMs + (minuteOfDay - 720) * 60_000
      insert('stays', { squadId, lane, fromMs, toMs: fromMs + 80 * 60_000 })
      const isKeen = visit % (visitCount / 500) === 0
      const people = [isKeen ? 0 : 1 + upTo(499), ...[1, 2, 3].map(() => 500 + upTo(nameCount - 500))]
      for (const number of [1, 2]) {
        const gameId = insert('games', { squadId, number })
        for (const [place, person] of people.entries()) {
          insert('lines', {
            ...{
              nameId: nameIds[person],
              regularId: place === 0 ? person + 1 : null,
              bowlerNo: place + 1,
              position: place + 1,
            },
            ...{ format: 'tenpin', source: 'live', businessDay, minuteOfDay, lane, visitId, gameId },
            ...scores[upTo(scores.length)],
          })
        }
      }
    }
  })()
  db.close()
}

/** A fresh copy of a centre with that many lines, 60 busy lanes and today's backup made. Gives its desk, not started. */
export async function centreWith(lineCount: number) {
  const original = join(workDir, `${lineCount} lines`)
  if (!existsSync(original)) {
    const building = join(workDir, 'building')
    mkdirSync(building, { recursive: true })
    const desk = createDesk('electron', building)
    await desk.start()
    await desk.call('settings.save', { laneCount })
    await desk.quit()
    fill(join(desk.dataDir, 'lanedesk.sqlite'), lineCount)
    await desk.start()
    for (let lane = laneCount; lane > 0; lane--) {
      await desk.call('floor.open', {
        lanes: [lane],
        bowlers: Array.from({ length: 5 }, (_, place) => ({ name: nameOf(lane * 5 + place) })),
      })
    }
    await desk.call('backups.backUpNow')
    await desk.quit()
    renameSync(building, original)
  }
  const copy = join(workDir, `${lineCount} lines in use`)
  rmSync(copy, { recursive: true, force: true })
  cpSync(original, copy, {
    recursive: true,
    preserveTimestamps: true,
    filter: (path) => !/Singleton/.test(path),
  })
  // Or the copy would still be on its way to the disk while balls are timed.
  if (process.platform !== 'win32') execFileSync('sync')
  return createDesk('electron', copy)
}
