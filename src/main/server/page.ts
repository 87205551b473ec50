import { readFile } from 'node:fs/promises'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { extname, join } from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'

interface PageFile {
  readonly type: string
  readonly plain: Buffer
  readonly zipped: Buffer | null
}

export type Page = ReadonlyMap<string, PageFile>

const textTypes: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
}

/** The console's page and what it names, by path. No other file of the app can be asked for. */
export async function readPage(folder: string): Promise<Page> {
  const files = new Map<string, PageFile>()

  async function add(path: string, name: string): Promise<void> {
    const plain = await readFile(join(folder, name))
    const type = textTypes[extname(name)]
    const zipped = type ? await promisify(gzip)(plain, { level: 9 }) : null
    files.set(path, { type: type ? `${type}; charset=utf-8` : 'font/woff2', plain, zipped })
    if (!/\.(html|css)$/.test(name)) return
    for (const [, asset] of plain.toString().matchAll(/\/([\w.-]+\.(?:js|css|woff2))["')]/g))
      await add(`/assets/${asset}`, `assets/${asset}`)
  }

  await add('/', 'console.html')
  return files
}

/** Safari 15 does not count a socket to the same host as `'self'`. */
const policyFor = (host = ''): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' data: blob:",
    `connect-src ws://${host}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ')

export function sendPlain(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, {
    'content-type': 'text/plain; charset=utf-8',
    'x-content-type-options': 'nosniff',
    connection: 'close',
  })
  response.end(`${text}\n`)
}

export function sendPage(
  page: Page,
  { method, url = '', headers }: IncomingMessage,
  response: ServerResponse,
): void {
  const path = url.split('?')[0] ?? ''
  const file = page.get(path)
  if (method !== 'GET' && method !== 'HEAD')
    return sendPlain(response, 405, 'This address only shows a page.')
  if (!file) return sendPlain(response, 404, 'There is nothing here. Please ask at the desk.')
  const zipped = /\bgzip\b/.test(headers['accept-encoding'] ?? '') && file.zipped
  const body = zipped || file.plain
  response.writeHead(200, {
    'content-type': file.type,
    'content-length': body.length,
    // An asset's name holds a hash of its contents.
    'cache-control': path === '/' ? 'no-cache' : 'max-age=31536000, immutable',
    'content-security-policy': policyFor(headers.host),
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    vary: 'accept-encoding',
    ...(zipped && { 'content-encoding': 'gzip' }),
  })
  response.end(body)
}
