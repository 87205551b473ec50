import { resolve } from 'node:path'
import { jsonOption, type Subcommand } from '../command'
import { withHistoryFile } from '../history-file'

const backup: Subcommand = {
  name: 'backup',
  order: 10,
  declare: (command) =>
    command
      .description('make a verified backup, even while the desk is open')
      .argument('<file>', 'the file to write, in place of any earlier backup of that name')
      .addOption(jsonOption()),

  async run(invocation) {
    const { args, options, stdout } = invocation
    const file = resolve(args[0] ?? '')
    const { saveBackup } = await import('../../features/backups')
    const bytes = await withHistoryFile(invocation, (store, dataDir) => saveBackup(store, dataDir, file))
    stdout.write(
      `${options.json ? JSON.stringify({ file, bytes }) : `Backed up to ${file}, and verified.`}\n`,
    )
    return 0
  },
}

export default backup
