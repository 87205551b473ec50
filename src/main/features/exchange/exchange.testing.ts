import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { testDesk } from '../../desk.testing'

/** A test desk whose file dialogs answer with files in its own folder. */
export function exchangeDesk() {
  let chosen
  const choose = async () => chosen
  const desk = testDesk({ shell: { chooseFileToOpen: choose, chooseFileToSave: choose } })
  const pathOf = (name) => (chosen = join(desk.dataDir, name))

  async function open(content, name = 'scores.csv') {
    writeFileSync(pathOf(name), content)
    await desk.call('exchange.chooseFile')
  }

  return {
    ...desk,
    open,
    pathOf,

    async import(content, choices = {}) {
      await open(content)
      return desk.call('exchange.import', { format: 'tenpin', ...choices })
    },

    async export(kind, filter = {}) {
      pathOf(`games.${kind}`)
      return (await desk.call('exchange.export', { kind, filter })).path
    },

    /** All that the history shows about each line, apart from its ids. */
    lines: () =>
      desk.rows(
        `SELECT text AS name, businessDay, minuteOfDay, lane, format, balls, state, total, strikes, splitTries
         FROM visibleLines JOIN names ON names.id = nameId ORDER BY businessDay, visibleLines.id`,
      ),

    storedLines: () => desk.rows('SELECT count(*) AS count FROM lines')[0].count,
  }
}

export const totals = (count) =>
  `Name,Date,Score\n${Array.from({ length: count }, (_, at) => `Bowler ${at % 7},2026-03-01,${at % 300}`).join('\n')}\n`
