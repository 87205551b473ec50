import { declaredCalls } from '../../../src/main/calls.testing'
import { createWalk } from '../../../src/main/walk/walk.testing'
import * as houseScenes from './house-scenes'
import * as leagueScenes from './league-scenes'
import * as recordScenes from './record-scenes'

const closesTheHistory = 'closes the history, and no ball can be keyed until it is open again'
const needsPrinter = 'needs a print window, and reads nothing of the history'

export const notMade = {
  'backups.restore': closesTheHistory,
  'backups.repair': closesTheHistory,
  'backups.retry': closesTheHistory,
  'backups.startEmpty': closesTheHistory,
  'demo.open': closesTheHistory,
  'demo.leave': closesTheHistory,
  'consoles.tryInDemo': 'is only for the demo centre',
  'printing.print': needsPrinter,
  'printing.printWithDialog': needsPrinter,
  'printing.savePdf': needsPrinter,
  'printing.document': needsPrinter,
  'printing.ready': needsPrinter,
}

/** Each command's move from the random walk, on lanes 1 to 8, until it has been accepted here. */
async function walk(desk) {
  const { next, moveFor, windowFor } = createWalk(desk, 1)
  const accepted = new Set()
  const commands = declaredCalls(desk).flatMap(({ name }) => (moveFor(name) ? name : []))
  for (let step = 0; step < 4000; step++) {
    const wanted = commands.filter((name) => !accepted.has(name))
    if (wanted.length === 0) return
    const [name, input] = await next(step < 1000 ? wanted : wanted.filter((each) => !desk.made.has(each)))
    if ((await desk.answer(name, input, windowFor(name))).ok) accepted.add(name)
    if (step >= 1000 && commands.every((each) => desk.made.has(each))) return
  }
}

const { leagueNight, seasonChanges, nextSeason, afterAStart, tournament } = leagueScenes
const { openingUp, lounge, staff, daysLater } = houseScenes
const { lookingUp, reports, regulars, erasing, files, backups } = recordScenes

/** In order. The scenes give each query and job its input, and the commands whose work can grow their largest everyday one. */
const scenes = {
  ...{
    openingUp,
    leagueNight,
    afterAStart,
    seasonChanges,
    nextSeason,
    lookingUp,
    reports,
    regulars,
    erasing,
  },
  ...{ files, lounge, staff, tournament, daysLater, walk, backups },
}

export async function makeEveryCall(desk, only: string[]) {
  for (const [name, scene] of Object.entries(scenes)) {
    if (only.length > 0 && !only.includes(name)) continue
    const from = performance.now()
    await scene(desk).catch((error) => desk.shell.logError(name, error))
    console.log(`${name}: ${((performance.now() - from) / 1000).toFixed(0)} s`)
  }
}
