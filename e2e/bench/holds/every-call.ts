import { commandsOf, createWalk } from '../../../src/main/walk/walk.testing'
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

/** The scenes have made these, which take seconds each or would take away lanes. */
const notWalked = ['regulars.erase', 'exchange.undoImport', 'exchange.putBackImport', 'settings.save']

/** The random walk, on lanes 1 to 8, until every command has been accepted. */
async function walk(desk) {
  const { next, windowFor } = createWalk(desk, 1, notWalked)
  const commands = commandsOf(desk).filter((name) => !notWalked.includes(name))
  for (let step = 0; step < 3000; step++) {
    const wanted = commands.filter((name) => !desk.made.has(name))
    if (wanted.length === 0) return
    const [name, input] = await next(wanted)
    await desk.answer(name, input, windowFor(name))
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
