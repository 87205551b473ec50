import type { WebSocket } from 'ws'
import { z } from 'zod'
import type { Served } from '../features/consoles'
import type { Connection, Entrance, Notice } from '../ipc'
import { createAllowances, limits } from './limits'

/** `n` pairs an answer with its call. With no `name` it only asks whether the desk is there. */
const request = z.strictObject({
  n: z.int(),
  name: z.string().max(64).optional(),
  input: z.unknown().optional(),
  id: z.string().max(64).optional(),
  confirms: z.string().max(64).optional(),
})

function read(data: unknown, isBinary: boolean): z.output<typeof request> | undefined {
  try {
    return isBinary ? undefined : request.safeParse(JSON.parse(String(data))).data
  } catch {
    return undefined
  }
}

/** A squad's phones are given one view between them, so it is encoded once. */
const encoded = new WeakMap<object, Buffer>()

function encode(notice: Notice): Buffer | string {
  const { payload } = notice
  if (typeof payload !== 'object' || payload === null) return JSON.stringify(notice)
  const bytes = encoded.get(payload) ?? Buffer.from(JSON.stringify(notice))
  encoded.set(payload, bytes)
  return bytes
}

interface Client {
  readonly socket: WebSocket
  readonly address: string
  readonly connection: Connection
  readonly openedAtMs: number
  holder: string | null
  pingAtMs: number
  hasAnswered: boolean
}

/** Carries calls from each socket to the gate, and answers and notices back, within the limits. */
export function createSockets(
  entrance: Entrance,
  served: Served,
  charge: (address: string, cost: number) => void,
) {
  const clients = new Set<Client>()
  const byConnection = createAllowances<Client>(limits.connection)
  const byHolder = createAllowances<string>(limits.holder)

  /** At once: nothing that it has sent is read after this. */
  function drop(client: Client, penalty = 0): void {
    if (clients.delete(client)) charge(client.address, penalty)
    client.socket.terminate()
  }

  /** Once it has been told why. */
  function dismiss(client: Client, penalty = 0): void {
    if (clients.delete(client)) charge(client.address, penalty)
    client.socket.close(1008)
  }

  function send(client: Client, message: Buffer | string): void {
    if (client.socket.bufferedAmount > limits.backlogBytes) drop(client)
    else client.socket.send(message, { binary: false })
  }

  /** False if its code has been used too often. */
  function admit(client: Client, holder: string): boolean {
    const others = [...clients].filter((other) => other.holder === holder)
    client.holder = holder
    if (!byHolder.take(holder)) return false
    if (others[0] && others.length >= limits.connectionsAHolder) drop(others[0])
    // A device that is known does not use up the address that it may share with others.
    charge(client.address, -2)
    return true
  }

  const mayGoOn = (client: Client): boolean =>
    byConnection.take(client) && (client.holder === null || byHolder.take(client.holder))

  async function receive(client: Client, data: unknown, isBinary: boolean): Promise<void> {
    if (!clients.has(client)) return
    const message = mayGoOn(client) && read(data, isBinary)
    if (!message) return drop(client, limits.penalty)
    const { n, name, input, ...envelope } = message
    if (name === undefined) return send(client, JSON.stringify({ n }))

    const { connection } = client
    const wasPairing = served.isPairing(connection)
    const answer = await entrance.call(connection, name, input, envelope)
    const holder = served.holderOf(connection)
    if (holder && holder !== client.holder && !admit(client, holder)) return drop(client, limits.penalty)
    if (!wasPairing && served.isPairing(connection)) charge(client.address, limits.penalty)
    send(client, JSON.stringify({ n, answer }))
    if (!answer.ok && answer.code === 'ended') dismiss(client, limits.penalty)
  }

  return {
    add(socket: WebSocket, address: string): void {
      const connection: Connection = {
        kind: 'console',
        send(notice) {
          send(client, encode(notice))
          if (client.holder && !served.holderOf(connection)) dismiss(client)
        },
      }
      const nowMs = performance.now()
      const client: Client = {
        socket,
        address,
        connection,
        openedAtMs: nowMs,
        holder: null,
        pingAtMs: nowMs + limits.pingEveryMs * (0.5 + Math.random() / 2),
        hasAnswered: true,
      }
      clients.add(client)
      const disconnect = entrance.connect(connection)
      socket.on('message', (data, isBinary) => void receive(client, data, isBinary))
      socket.on('ping', () => mayGoOn(client) || drop(client, limits.penalty))
      socket.on('pong', () =>
        byConnection.take(client) ? (client.hasAnswered = true) : drop(client, limits.penalty),
      )
      socket.on('error', () => drop(client, limits.penalty))
      socket.on('close', () => {
        clients.delete(client)
        byConnection.forget(client)
        disconnect()
        served.leave(connection)
      })
    },

    /** Once a second. */
    tick(): void {
      const nowMs = performance.now()
      byHolder.sweep()
      for (const client of clients) {
        const isStranger = !client.holder && !served.isPairing(client.connection)
        if (isStranger && nowMs - client.openedAtMs > limits.greetingMs) drop(client, limits.penalty)
        else if (nowMs < client.pingAtMs) continue
        else if (!client.hasAnswered) drop(client)
        else {
          Object.assign(client, { hasAnswered: false, pingAtMs: nowMs + limits.pingEveryMs })
          client.socket.ping()
        }
      }
    },
  }
}
