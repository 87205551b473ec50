import { existsSync } from 'node:fs'
import { Failure, jsonOption, type Subcommand } from '../command'
import { inDataFolder } from '../desk'

const repair: Subcommand = {
  name: 'repair',
  order: 13,
  declare: (command) =>
    command
      .description('rebuild a damaged history from its own records, keeping the old file')
      .addOption(jsonOption()),

  run: (invocation) =>
    inDataFolder(invocation, async (dataDir): Promise<0> => {
      const [{ restoreHistory }, { databaseFile }] = await Promise.all([
        import('../../features/backups'),
        import('../../store'),
      ])
      if (!existsSync(databaseFile(dataDir))) throw new Failure(`There is no history in ${dataDir}.`)
      const { keptAt, sheetsCutShort } = restoreHistory({ dataDir, source: 'repair', atMs: Date.now() })
      const lines = [
        'Repaired the history.',
        ...sheetsCutShort.map(
          (sheet) => `Some balls of ${sheet ? `sheet ${sheet}` : 'an imported game'} could not be read.`,
        ),
        `The history as it was is kept in ${keptAt}`,
      ]
      invocation.stdout.write(
        `${invocation.options.json ? JSON.stringify({ keptAt, sheetsCutShort }) : lines.join('\n')}\n`,
      )
      return 0
    }),
}

export default repair
