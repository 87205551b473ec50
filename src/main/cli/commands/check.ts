import type { CheckReport } from '../../features/backups'
import { Failure, jsonOption, type Subcommand } from '../command'
import { withHistoryFile } from '../history-file'
import { counted } from '../output'

/** A file too damaged to open has failed the check; the command itself has worked. */
function asReport(error: unknown): CheckReport {
  if (!(error instanceof Failure) || error.cause !== 'history-damaged') throw error
  return { lines: 0, problems: [{ code: 'damaged', message: error.message }] }
}

const check: Subcommand = {
  name: 'check',
  order: 12,
  declare: (command) =>
    command.description('check the history file, and score every line in it again').addOption(jsonOption()),

  async run(invocation) {
    const { checkHistory } = await import('../../features/backups')
    const report = await withHistoryFile(invocation, checkHistory).catch(asReport)
    const { lines, problems } = report
    const ok = problems.length === 0
    const summary = `${counted(lines, 'line')} scored again · ${ok ? 'no problems' : counted(problems.length, 'problem')}`
    const text = [...problems.map(({ message }) => message), summary].join('\n')
    invocation.stdout.write(`${invocation.options.json ? JSON.stringify({ ok, ...report }) : text}\n`)
    return ok ? 0 : 1
  },
}

export default check
