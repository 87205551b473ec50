import type { Readable } from 'node:stream'
import { Option, type Command } from 'commander'
import { formatIds } from '../scoring'

/** 0: all done. 1: some rows were rejected, or a check failed. 2: wrong usage, or nothing could be done. */
export type ExitStatus = 0 | 1 | 2

/** The streams that a command talks through. */
export interface Terminal {
  readonly stdin: Readable & { readonly isTTY?: boolean }
  readonly stdout: NodeJS.WritableStream
  readonly stderr: NodeJS.WritableStream & { readonly isTTY?: boolean }
}

export interface Invocation<Options> extends Terminal {
  readonly args: readonly string[]
  readonly options: Options & { readonly data?: string; readonly json?: boolean }
}

/** What each file in `commands/` exports as its default. */
export interface Subcommand<Options = object> {
  readonly name: string
  /** Where it stands in `--help`, lowest first. */
  readonly order: number
  /** Adds its description, arguments and options. */
  declare(command: Command): void
  run(invocation: Invocation<Options>): Promise<ExitStatus>
}

/** Ends a command with this message and exit status 2. */
export class Failure extends Error {}

export const jsonOption = (): Option => new Option('--json', 'print the result as JSON')

export const formatOption = (): Option =>
  new Option('--format <id>', 'the scoring rules').choices(formatIds).default('tenpin')

export const dateOrderOption = (): Option =>
  new Option('--date-order <order>', 'whether 03/04 has the day or the month first').choices(['dmy', 'mdy'])
