import { statSync } from 'node:fs'
import type { Services } from '../../ipc'
import { requireRoom, roomIn, runTask, withFiles } from '../../store'
import type { ImportFile, ImportOrder } from './choices'
import type readForImport from './import.task'

/** A line with all its balls and its entries in the indexes takes a little less. */
const bytesPerLine = 400
/** The write-ahead log, at its longest. */
const logBytes = 20e6
/** A line can change a whole page of an index, which the log then holds. */
const logBytesPerLine = 5000
/** A write of this many lines stays within `logBytes`. */
const shortBatch = 2000
/** No kind of file holds a game in fewer bytes. */
const leastBytesPerGame = 2

const sizeOf = (file: ImportFile): number =>
  'path' in file ? (statSync(file.path, { throwIfNoEntry: false })?.size ?? 0) : file.bytes.length

/** Keeps an import from taking the room that scoring needs. */
export function createImportRoom({ dataDir, store }: Services) {
  const bytesFor = (lines: number): number =>
    lines * bytesPerLine + Math.min(logBytes, lines * logBytesPerLine)

  /** What would be left if the file held as many games as a file of its size can. */
  const spareRoom = ({ file }: ImportOrder): number =>
    roomIn(dataDir) - bytesFor(sizeOf(file) / leastBytesPerGame)

  const requireForLines = (count: number): void =>
    withFiles('no-room', 'Nothing was imported', () => requireRoom(dataDir, bytesFor(count)))

  return {
    requireForLines,

    /** How many lines one write may take. A long one needs a long log, so it takes room to spare. */
    batchSizeFor: (order: ImportOrder, wanted: number): number =>
      spareRoom(order) > wanted * logBytesPerLine ? wanted : Math.min(wanted, shortBatch),

    /** Refuses before anything is written. The games are counted first only if the room is in doubt. */
    async requireFor(order: ImportOrder, signal?: AbortSignal): Promise<void> {
      if (spareRoom(order) > 0) return
      const input = { ...order, batchSize: shortBatch }
      const { imported } = await runTask<typeof readForImport>('exchange/import', input, { store, signal })
      if (imported > 0) requireForLines(imported)
    },
  }
}
