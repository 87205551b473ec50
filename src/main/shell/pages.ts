import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import type { DeskPage, WindowKind } from '../ipc'

const policy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const contentTypes: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
}

export interface PageFile {
  readonly status: number
  readonly headers: Record<string, string>
  readonly body: Buffer
}

export const pathOf = (page: WindowKind | DeskPage): string =>
  page === 'desk' ? '/index.html' : `/${page}.html`

/** A file of the built renderer, as both hosts serve it. Nothing outside that folder can be named. */
export function readPageFile(url: string): PageFile {
  const { pathname } = new URL(url)
  const type = contentTypes[extname(pathname)]
  const notFound = { status: 404, headers: {}, body: Buffer.alloc(0) }
  if (!type || !/^\/(assets\/)?[\w.-]+$/.test(pathname)) return notFound
  const headers = {
    'content-type': type,
    'content-security-policy': policy,
    'x-content-type-options': 'nosniff',
  }
  try {
    return { status: 200, headers, body: readFileSync(join(__dirname, '../renderer', pathname)) }
  } catch {
    return notFound
  }
}
