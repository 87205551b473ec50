// The desk without its windows, in this process or in one that can be killed.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { brotliDecompressSync } from 'node:zlib'
import { isSound } from '../../src/main/features/backups'
import type { Answer, Connection, Host } from '../../src/main/ipc'
import { openSession } from '../../src/main/session'
import { databaseFile, ifReadable } from '../../src/main/store'

/** Makes a call, and says yes to any question. */
export type Send = (name: string, input?: unknown, id?: string) => Promise<Answer>

export function openHeadless(dataDir: string, logError: Host['logError'] = () => undefined) {
  const host = { logError, showPage() {}, isOpen: () => false } as unknown as Host
  const session = openSession({ dataDir, host, clock: Date })
  const connection: Connection = { kind: 'desk', send() {} }

  const send: Send = async (name, input, id) => {
    const answer = await session.call(connection, name, input, { id })
    const confirms = !answer.ok && answer.question?.digest
    return confirms ? session.call(connection, name, input, { id, confirms }) : answer
  }
  return { send, page: session.firstPage, close: session.close }
}

export async function valueOf<Value>(answer: Promise<Answer>): Promise<Value> {
  const settled = await answer
  if (!settled.ok) throw new Error(`Refused (${settled.code}): ${settled.message}`)
  return settled.value as Value
}

/** The whole life of a desk that `startDesk` has started. */
export function serveDesk(dataDir: string): void {
  const { send } = openHeadless(dataDir, (context, error) => console.error(context, error))
  process.on('message', ([number, ...request]: [number, ...Parameters<Send>]) => {
    void send(...request).then((answer) => process.send?.([number, answer], () => undefined))
  })
}

/** A desk in a process of its own. Once it is killed, every call is refused as `killed`. */
export function startDesk(dataDir: string) {
  const child = fork(join(__dirname, 'drill.js'), ['--serve', dataDir], { serialization: 'advanced' })
  const killed: Answer = { ok: false, code: 'killed', message: 'The desk has gone.' }
  const closed = once(child, 'close').then(() => killed)
  const waiting: ((answer: Answer) => void)[] = []
  child.on('message', ([number, answer]: [number, Answer]) => waiting[number]?.(answer))

  const send: Send = (...request) =>
    Promise.race([
      closed,
      new Promise<Answer>((resolve) => child.send([waiting.push(resolve) - 1, ...request], () => undefined)),
    ])

  return { send, kill: (): Promise<unknown> => (child.kill('SIGKILL'), closed) }
}

export async function inScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'lanedesk-drill-'))
  // A failure leaves the folder behind, to be looked at.
  const result = await work(folder)
  rmSync(folder, { recursive: true, maxRetries: 5 })
  return result
}

const root = join(__dirname, '../..')
export const command = join(root, 'bin/lanedesk.js')

/** A format-1 history with lanes in play, bills, bookings and accounts. */
export function putReleaseHistory(dataDir: string): void {
  mkdirSync(dataDir, { recursive: true })
  const packed = readFileSync(join(root, 'src/main/release/format-1/house.sqlite.br'))
  writeFileSync(databaseFile(dataDir), brotliDecompressSync(packed))
}

export function writeScores(file: string, count: number): string {
  const rows = Array.from(
    { length: count },
    (_, at) => `Bowler ${at % 500},2025-0${1 + (at % 9)}-${10 + (at % 19)},${90 + ((at * 37) % 151)}`,
  )
  writeFileSync(file, `Name,Date,Score\n${rows.join('\n')}\n`)
  return file
}

export const passesCheck = (file: string): boolean => ifReadable(file, isSound) === true

/** How many games a history shows, and their pins. */
export const gamesIn = (dataDir: string): unknown =>
  ifReadable(databaseFile(dataDir), (db) =>
    db.prepare("SELECT count(*) || ' games, ' || total(total) || ' pins' FROM visibleLines").pluck().get(),
  )
