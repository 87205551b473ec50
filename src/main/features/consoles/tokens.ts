import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { putInPlace, removeFiles } from '../../store'

const keyBytes = 32
/** 132 bits, in base64. */
const signatureLength = 22

const keyFile = (dataDir: string): string => join(dataDir, 'consoles.key')

/** Ends every token. For a restore, after which an id may stand for another party or device. */
export const endTokens = (dataDir: string): void => removeFiles(keyFile(dataDir))

/** `s` is a squad's, in its QR code, and `d` is a paired device's. */
type Holder = 's' | 'd'

/**
 * A token is its holder's id, signed with this PC's random key. So showing a code writes nothing,
 * and neither the history nor a backup holds anything that lets a device in.
 */
export function createTokens(dataDir: string) {
  let key: Buffer | undefined

  function readKey(): Buffer {
    const file = keyFile(dataDir)
    const found = existsSync(file) ? readFileSync(file) : null
    if (found?.length === keyBytes) return found
    const made = randomBytes(keyBytes)
    writeFileSync(`${file}.partial`, made, { mode: 0o600 })
    putInPlace(`${file}.partial`, file)
    return made
  }

  const signature = (text: string): string =>
    createHmac('sha256', (key ??= readKey()))
      .update(text)
      .digest('base64url')
      .slice(0, signatureLength)

  let keyId: string | undefined

  return {
    keyId: (): string => (keyId ??= signature('the key itself').slice(0, 8)),

    sign: (holder: Holder, id: number, edition = 0): string =>
      `${holder}${id}.${signature([holder, id, edition].join(' '))}`,
  }
}

/** Whose a token claims to be. */
export function holderOf(token: string): { holder: Holder; id: number } | null {
  const [, holder, id] = /^([sd])(\d{1,12})\.[\w-]+$/.exec(token) ?? []
  return holder ? { holder: holder as Holder, id: Number(id) } : null
}

export const isSameToken = (one: string, other: string): boolean =>
  one.length === other.length && timingSafeEqual(Buffer.from(one), Buffer.from(other))
