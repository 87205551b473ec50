import { createInterface } from 'node:readline'
import { Failure, jsonOption, type Subcommand, type Terminal } from '../command'
import { withDesk } from '../desk'

/** Asks twice at a terminal, showing nothing of what is typed. From a pipe it takes the first line. */
async function readPassword({ stdin, stderr }: Terminal, username: string): Promise<string> {
  const reader = createInterface({ input: stdin, terminal: stdin.isTTY ?? false, historySize: 0 })
  const lines = reader[Symbol.asyncIterator]()
  async function ask(question: string): Promise<string> {
    if (stdin.isTTY) stderr.write(question)
    const line = await lines.next()
    if (stdin.isTTY) stderr.write('\n')
    if (line.done) throw new Failure('No password was given, so nothing has changed.')
    // The Windows prompt passes on the space before the bar in `echo password | lanedesk …`.
    return process.platform === 'win32' && !stdin.isTTY ? line.value.replace(/ $/, '') : line.value
  }
  try {
    const password = await ask(`New password for ${username}: `)
    if (stdin.isTTY && (await ask('The same again: ')) !== password) {
      throw new Failure('The two passwords are not the same, so nothing has changed.')
    }
    return password
  } finally {
    reader.close()
  }
}

const resetPassword: Subcommand = {
  name: 'reset-password',
  order: 20,
  declare: (command) =>
    command
      .description('set a manager’s forgotten password; this is recorded')
      .argument('<username>')
      .addOption(jsonOption()),

  run: (invocation) =>
    withDesk(invocation, 'write', async ({ features: { accounts } }) => {
      const [wanted = ''] = invocation.args
      const account = accounts.staff.named(wanted)
      if (account?.role !== 'manager') {
        const managers = accounts.staff
          .list()
          .flatMap(({ role, username }) => (role === 'manager' ? username : []))
        const hint =
          managers.length > 0 ? `The managers are: ${managers.join(', ')}.` : 'There are no accounts.'
        throw new Failure(`There is no manager called ${wanted}. ${hint}`)
      }
      const { username } = account
      await accounts.staff.resetPassword(account, await readPassword(invocation, username))
      const result = invocation.options.json
        ? JSON.stringify({ username })
        : `${username}’s password is reset.`
      invocation.stdout.write(`${result}\n`)
      return 0 as const
    }),
}

export default resetPassword
