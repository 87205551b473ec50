import { resolve } from 'node:path'
import { jsonOption, type Subcommand } from '../command'
import { withDesk } from '../desk'
import { filterFrom, withFilterOptions, type FilterOptions } from '../filter'
import { counted } from '../output'
import { watched } from '../progress'

const exportCommand: Subcommand<FilterOptions> = {
  name: 'export',
  order: 5,
  declare: (command) =>
    withFilterOptions(
      command
        .description('write games to a file that imports back')
        .argument('<file>', 'a name ending in .csv, .xlsx or .json'),
    ).addOption(jsonOption()),

  async run(invocation) {
    const { args, options, stdout } = invocation
    const file = resolve(args[0] ?? '')
    const exported = await withDesk(invocation, 'read', ({ features }) =>
      watched(invocation, 'Exporting', (watch) =>
        features.exchange.exportFile(file, filterFrom(options), watch),
      ),
    )
    stdout.write(
      options.json
        ? `${JSON.stringify({ exported, file })}\n`
        : `Exported ${counted(exported, 'game')} to ${file}\n`,
    )
    return 0
  },
}

export default exportCommand
