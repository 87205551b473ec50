import { Inflate } from 'fflate'
import { maxFileBytes, UnusableFile } from './unusable'
import { chunksOf, type Source } from './source'

interface Entry {
  readonly isDeflated: boolean
  readonly packedSize: number
  readonly size: number
  readonly headerAt: number
}

export const damaged = (): UnusableFile =>
  new UnusableFile('damaged', 'The workbook is damaged or cut short. Save it again from the spreadsheet.')

const tooLarge = (): UnusableFile =>
  new UnusableFile('too-large', 'Unpacked, the workbook is larger than the limit of 256 MB. Save it as CSV.')

export const isZip = (source: Source): boolean => source.read(0, 4).toString('latin1') === 'PK\x03\x04'

/** A size or offset that did not fit its field, and stands in the entry's Zip64 record instead. */
const overflowed = 0xffffffff

function entryAt(directory: Buffer, at: number): Entry {
  const extraAt = at + 46 + directory.readUInt16LE(at + 28)
  const extraEnd = extraAt + directory.readUInt16LE(at + 30)
  let record = extraAt
  while (record < extraEnd && directory.readUInt16LE(record) !== 1)
    record += 4 + directory.readUInt16LE(record + 2)
  let wide = record - 4
  const field = (offset: number): number => {
    const value = directory.readUInt32LE(at + offset)
    return value === overflowed ? Number(directory.readBigUInt64LE((wide += 8))) : value
  }
  return {
    isDeflated: directory.readUInt16LE(at + 10) !== 0,
    size: field(24),
    packedSize: field(20),
    headerAt: field(42),
  }
}

function entriesOf(source: Source): Map<string, Entry> {
  const tail = source.read(Math.max(0, source.size - 66_000), 66_000)
  const end = tail.lastIndexOf('PK\x05\x06', undefined, 'latin1')
  const end64 = tail.lastIndexOf('PK\x06\x06', end, 'latin1')
  if (end < 0) throw damaged()
  const directoryAt = tail.readUInt32LE(end + 16)
  const directory = source.read(
    directoryAt === overflowed ? Number(tail.readBigUInt64LE(end64 + 48)) : directoryAt,
    4 * 1024 * 1024,
  )
  const entries = new Map<string, Entry>()
  for (let at = 0; directory.toString('latin1', at, at + 4) === 'PK\x01\x02';) {
    const nameEnd = at + 46 + directory.readUInt16LE(at + 28)
    entries.set(
      directory
        .toString('utf8', at + 46, nameEnd)
        .replaceAll('\\', '/')
        .toLowerCase(),
      entryAt(directory, at),
    )
    at = nameEnd + directory.readUInt16LE(at + 30) + directory.readUInt16LE(at + 32)
  }
  if (entries.size === 0) throw damaged()
  return entries
}

/** Runs work on the bytes of a workbook, where any other failure means that they are not as they should be. */
export function unlessDamaged<Result>(work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    throw error instanceof UnusableFile ? error : damaged()
  }
}

/** A zip archive whose members are unpacked piece by piece, and never beyond the size that they declare. */
export function openZip(source: Source) {
  const entries = unlessDamaged(() => entriesOf(source))
  if ([...entries.values()].reduce((sum, { size }) => sum + size, 0) > maxFileBytes) throw tooLarge()

  return {
    has: (name: string): boolean => entries.has(name.toLowerCase()),

    *unpack(name: string): Generator<Uint8Array> {
      const entry = entries.get(name.toLowerCase())
      if (!entry) throw damaged()
      const start = unlessDamaged(() => {
        const header = source.read(entry.headerAt, 30)
        return entry.headerAt + 30 + header.readUInt16LE(26) + header.readUInt16LE(28)
      })
      if (start + entry.packedSize > source.size) throw damaged()
      const pieces: Uint8Array[] = []
      const inflate = new Inflate((piece) => pieces.push(piece))
      let size = 0
      // Deflate packs at most about a thousand to one, so small bites keep each piece small.
      for (const chunk of chunksOf(source, start, start + entry.packedSize, 8192)) {
        if (entry.isDeflated) unlessDamaged(() => inflate.push(chunk))
        else pieces.push(chunk)
        for (const piece of pieces.splice(0)) {
          size += piece.length
          if (size > entry.size) throw damaged()
          yield piece
        }
      }
      if (size !== entry.size) throw damaged()
    },
  }
}

export type Zip = ReturnType<typeof openZip>
