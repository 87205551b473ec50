import { resolve } from 'node:path'
import { jsonOption, type Subcommand } from '../command'
import { inDataFolder } from '../desk'
import { counted } from '../output'

const restore: Subcommand<{ salvage?: boolean }> = {
  name: 'restore',
  order: 11,
  declare: (command) =>
    command
      .description('replace the history with a backup, keeping the present one')
      .argument('<file>', 'the backup')
      .option('--salvage', 'if the history is damaged, bring over its games that can still be read')
      .addOption(jsonOption()),

  run: (invocation) =>
    inDataFolder(invocation, async (dataDir): Promise<0> => {
      const { inspectBackup, restoreHistory } = await import('../../features/backups')
      const backup = resolve(invocation.args[0] ?? '')
      const { games, loss, salvageableGames } = inspectBackup({ dataDir, backup })
      const salvages = invocation.options.salvage === true && salvageableGames > 0
      const restored = restoreHistory({ dataDir, source: { backup }, salvages, atMs: Date.now() })
      const { keptAt, salvagedGames } = restored
      const setAside = loss && { visits: loss.visits, games: loss.games, changedGames: loss.changedGames }
      const lines = [
        `Restored ${backup}, which holds ${counted(games, 'game')}.`,
        loss &&
          `Set aside: ${counted(loss.visits, 'visit')}, ${counted(loss.games, 'game')} and changes to ${counted(loss.changedGames, 'game')}.`,
        salvages && `Brought over ${counted(salvagedGames, 'game')} from the damaged history.`,
        !salvages &&
          salvageableGames > 0 &&
          `Without --salvage, ${counted(salvageableGames, 'newer game')} of the damaged history stayed behind.`,
        keptAt && `The history as it was is kept in ${keptAt}`,
      ]
      const text = invocation.options.json
        ? JSON.stringify({ file: backup, games, setAside, keptAt, salvagedGames })
        : lines.filter(Boolean).join('\n')
      invocation.stdout.write(`${text}\n`)
      return 0
    }),
}

export default restore
