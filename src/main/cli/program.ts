import { Command, CommanderError } from 'commander'
import { version } from '../../../package.json'
import { Failure, type ExitStatus, type Subcommand, type Terminal } from './command'

// Every command is loaded on every run, so each one imports anything heavy inside `run`.
const subcommands = Object.values(
  import.meta.glob<Subcommand>(['./commands/*.ts', '!**/*.test.ts'], { eager: true, import: 'default' }),
).sort((one, other) => one.order - other.order)

/** Runs the `lanedesk` command with these arguments. */
export async function runCommandLine(
  args: readonly string[],
  terminal: Terminal = process,
): Promise<ExitStatus> {
  const { stdout, stderr } = terminal
  let status: ExitStatus = 0
  const program = new Command('lanedesk')
    .description('Bowling scores and their history. With no command, opens the desk.')
    .version(version)
    .option('--data <dir>', 'the data folder, in place of LANEDESK_DATA')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: (text) => stdout.write(text), writeErr: (text) => stderr.write(text) })
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride()
  for (const subcommand of subcommands) {
    const command = program.command(subcommand.name)
    subcommand.declare(command)
    command.action(async () => {
      const { stdin } = terminal
      status = await subcommand.run({
        stdin,
        stdout,
        stderr,
        args: command.args,
        options: command.optsWithGlobals(),
      })
    })
  }
  // A reader such as `head` may leave early. The next write that waits finds that out.
  stdout.on('error', () => {})
  try {
    await program.parseAsync(args, { from: 'user' })
    return status
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return 0
    const message = error instanceof Failure ? error.message : error instanceof Error ? error.stack : error
    stderr.write(`${String(message)}\n`)
    return 2
  }
}
