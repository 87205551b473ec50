// The lane consoles' server: one page and one WebSocket, in front of the same gate that windows use.
import { createServer, type Server } from 'node:http'
import type { Socket } from 'node:net'
import { WebSocketServer } from 'ws'
import { isOwnAddress, type Endpoint, type Served } from '../features/consoles'
import type { Clock, Entrance, Shell } from '../ipc'
import { codeOf } from '../store'
import { isForUs, isFromOurPage } from './hosts'
import { createAllowances, limits } from './limits'
import { readPage, sendPage, sendPlain, type Page } from './page'
import { createSockets } from './sockets'

export interface ServerParts {
  readonly entrance: Entrance
  readonly served: Served
  readonly clock: Clock
  readonly logError: Shell['logError']
  /** The built renderer. */
  readonly pageFolder: string
}

const ticksBetweenChecks = 5

const addressGone = (address: string): string =>
  `This PC no longer has the address ${address}. Its cable or Wi-Fi is off, or the router has given it another.`

function explain(error: unknown, { address, port }: Endpoint): string | undefined {
  return {
    EADDRINUSE: `Another program is using port ${port}. Close it, or choose another port.`,
    EACCES: `The system does not let Lanedesk use port ${port}. Choose another, above 1024.`,
    EADDRNOTAVAIL: addressGone(address),
  }[codeOf(error)]
}

/** Listens on that one address until the returned function is called, and keeps trying if it cannot. */
export function serve(
  at: Endpoint,
  { entrance, served, clock, logError, pageFolder }: ServerParts,
): () => void {
  const { address, port } = at
  const byAddress = createAllowances<string>(limits.address)
  const sockets = createSockets(entrance, served, byAddress.charge)
  const upgrades = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: limits.messageBytes,
    // Each message waits its turn, so that a burst from one client does not stand before another's ball.
    allowSynchronousEvents: false,
  })
  const open = new Set<Socket>()
  let server: Server | undefined
  let isStopped = false
  let failure: string | undefined
  let visit = { sinceMs: 0, visitor: null as string | null }

  function close(): void {
    server?.close()
    server = undefined
    for (const socket of open) socket.destroy()
  }

  function fail(error: unknown, why = explain(error, at)): void {
    close()
    if (isStopped || (failure !== undefined && (why ?? failure) === failure)) return
    if (!why) logError('starting the consoles’ server', error)
    failure = why ?? 'The consoles could not start. The details are in Lanedesk’s log.'
    served.report({ is: 'failed', why: failure })
  }

  /** The desk cannot test the firewall or the Wi-Fi from inside. A visit from another device proves both. */
  function noteVisit(from: string): void {
    if (visit.visitor !== null || (from === address && !address.startsWith('127.'))) return
    visit = { ...visit, visitor: from }
    served.report({ is: 'on', ...visit })
  }

  function listen(page: Page): void {
    if (isStopped || server) return
    const timeouts = { headersTimeout: limits.greetingMs, requestTimeout: limits.greetingMs }
    server = createServer({ ...timeouts, connectionsCheckingInterval: 2000 }, (request, response) => {
      const from = request.socket.remoteAddress ?? ''
      if (!byAddress.take(from)) return void request.socket.destroy()
      if (!isForUs(request, address, port))
        return sendPlain(response, 421, 'That is not this desk’s address.')
      noteVisit(from)
      sendPage(page, request, response)
    })
    server.maxConnections = limits.sockets
    server.on('connection', (socket) => {
      if (!byAddress.take(socket.remoteAddress ?? '')) return void socket.destroy()
      open.add(socket.once('close', () => open.delete(socket)))
    })
    server.on('upgrade', (request, socket, head) => {
      const from = request.socket.remoteAddress ?? ''
      socket.on('error', () => socket.destroy())
      if (!byAddress.take(from)) return void socket.destroy()
      if (request.url !== '/socket' || !isForUs(request, address, port) || !isFromOurPage(request))
        return void socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy())
      noteVisit(from)
      upgrades.handleUpgrade(request, socket, head, (upgraded) => sockets.add(upgraded, from))
    })
    // Once it is listening, an error is one connection that could not be accepted.
    server.on('error', (error) => (server?.listening ? logError('accepting a console', error) : fail(error)))
    server.listen({ host: address, port, exclusive: true }, function (this: Server) {
      if (isStopped) return void this.close()
      failure = undefined
      visit = { sinceMs: clock.now(), visitor: null }
      served.report({ is: 'on', ...visit })
    })
  }

  const start = (): void => void readPage(pageFolder).then(listen).catch(fail)

  let tickCount = 0
  const timer = setInterval(() => {
    sockets.tick()
    served.tick()
    if (++tickCount % ticksBetweenChecks !== 0) return
    byAddress.sweep()
    if (!isOwnAddress(address)) fail(null, addressGone(address))
    else if (!server) start()
  }, 1000).unref()
  start()

  return () => {
    isStopped = true
    clearInterval(timer)
    close()
  }
}
