import type { IncomingMessage } from 'node:http'

/** A bare name, or one under a suffix that the internet's name servers never answer for. */
const houseName = /^([a-z][\w-]*|([\w-]+\.)+(local|lan|home\.arpa|internal|localhost|test|example|invalid))$/

/**
 * Whether a request was meant for this server. A web site that points its own name at the desk's address
 * would otherwise count as the same origin in a guest's browser.
 */
export function isForUs({ headers }: IncomingMessage, address: string, port: number): boolean {
  const [, name = '', given = '80'] = /^([^:]+)(?::(\d+))?$/.exec(headers.host?.toLowerCase() ?? '') ?? []
  return Number(given) === port && (name === address || houseName.test(name))
}

/** Whether a socket was opened by our own page, and not by another site's. */
export const isFromOurPage = ({ headers }: IncomingMessage): boolean =>
  headers.origin?.toLowerCase() === `http://${headers.host?.toLowerCase()}`
