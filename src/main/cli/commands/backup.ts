import { resolve } from 'node:path'
import { jsonOption, type Subcommand } from '../command'
import { withDesk } from '../desk'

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
    const bytes = await withDesk(invocation, 'read', ({ features }) => features.backups.saveAs(file))
    stdout.write(
      `${options.json ? JSON.stringify({ file, bytes }) : `Backed up to ${file}, and verified.`}\n`,
    )
    return 0
  },
}

export default backup
