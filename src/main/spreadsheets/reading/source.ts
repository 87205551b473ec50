import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { maxFileBytes, tooLargeMessage, UnusableFile } from './unusable'

/** A file's bytes. They can be read again, which is how a large file is read without being held. */
export interface Source {
  readonly size: number
  read(position: number, length: number): Buffer
  close(): void
}

const chunkBytes = 64 * 1024

const tooLarge = (): UnusableFile => new UnusableFile('too-large', tooLargeMessage)

export function bytesSource(bytes: Uint8Array): Source {
  if (bytes.length > maxFileBytes) throw tooLarge()
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  return { size: buffer.length, read: (at, length) => buffer.subarray(at, at + length), close() {} }
}

/** A pipe can be read only once, so it is held in memory. */
export async function streamSource(
  stream: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<Source> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of stream) {
    size += chunk.length
    if (size > maxFileBytes) throw tooLarge()
    chunks.push(chunk)
  }
  return bytesSource(Buffer.concat(chunks))
}

const openFailures: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'That is a folder, not a file.',
  EACCES: 'You do not have permission to read the file.',
  EPERM: 'You do not have permission to read the file.',
  EBUSY: 'Another program has the file locked. Close it there and try again.',
}

export async function fileSource(path: string): Promise<Source> {
  let descriptor: number | undefined
  try {
    const file = (descriptor = openSync(path, 'r'))
    const stats = fstatSync(file)
    if (stats.size > maxFileBytes) throw tooLarge()
    if (!stats.isFile()) return await streamSource(drain(file))
    descriptor = undefined
    return {
      size: stats.size,
      read(position, length) {
        const buffer = Buffer.allocUnsafe(length)
        return buffer.subarray(0, readSync(file, buffer, 0, length, position))
      },
      close: () => closeSync(file),
    }
  } catch (error) {
    if (error instanceof UnusableFile) throw error
    const { code = '', message } = error as NodeJS.ErrnoException
    throw new UnusableFile('unreadable', openFailures[code] ?? `The file could not be read: ${message}`)
  } finally {
    if (descriptor !== undefined) closeSync(descriptor)
  }
}

function* drain(descriptor: number): Generator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(chunkBytes)
  for (let length; (length = readSync(descriptor, buffer)) > 0;) yield Buffer.from(buffer.subarray(0, length))
}

export function* chunksOf(source: Source, from = 0, to = source.size, size = chunkBytes): Generator<Buffer> {
  for (let at = from; at < to; at += size) yield source.read(at, Math.min(size, to - at))
}
