import { Refusal } from '../../ipc'
import {
  addBackup,
  beyondRepair,
  bytesInUse,
  copyBackup,
  databaseFile,
  ifReadable,
  isIntact,
  rebuild,
  replaceHistory,
  roomIn,
  withDamaged,
  withFiles,
} from '../../store'
import { recordRestore, type RestoredBy } from '../accounts'
import { endTokens } from '../consoles'
import { mendLines, salvageGames } from '../lanes'
import { isSound } from './check'

/** What takes the history's place: a backup, nothing, or its own rows in a new file. */
export type Source = { readonly backup: string } | 'empty' | 'repair'

export interface RestoreOrder {
  readonly dataDir: string
  readonly source: Source
  /** Whether to bring over the games that can still be read from the history that is replaced. */
  readonly salvages?: boolean
  readonly atMs: number
  readonly by?: RestoredBy
}

export interface Restored {
  /** The backup of the old history, or the folder with its damaged file. */
  readonly keptAt: string | null
  readonly salvagedGames: number
  /** The sheets with a game whose balls could not all be read. Null stands for an imported game. */
  readonly sheetsCutShort: readonly (number | null)[]
}

/** Makes the new history the newest backup too, so that a later recovery does not lead back to the one just put away. */
function backUpAfresh(dataDir: string, atMs: number): void {
  try {
    withFiles('backup-failed', '', () =>
      ifReadable(databaseFile(dataDir), (db) => {
        if (roomIn(dataDir) > bytesInUse(db)) addBackup(db, dataDir, 'after-restore', atMs + 1, isSound)
      }),
    )
  } catch (error) {
    // The restore is done. The day's backup will report whatever is wrong with the disk.
    if (!(error instanceof Refusal)) throw error
  }
}

export default function restoreHistory({ dataDir, source, salvages, atMs, by }: RestoreOrder): Restored {
  const history = databaseFile(dataDir)
  let salvagedGames = 0
  let sheetsCutShort: (number | null)[] = []

  const replace = (): string | null =>
    replaceHistory({
      dataDir,
      atMs,
      isSound,
      fill(file) {
        if (typeof source === 'object') copyBackup(source.backup, file)
        if (source === 'repair' && !withDamaged(history, (damaged) => (rebuild(damaged, file), true)))
          beyondRepair()
      },
      finish(store) {
        const salvage = salvages ? withDamaged(history, (damaged) => salvageGames(store, damaged)) : undefined
        salvagedGames = salvage?.count ?? 0
        const cutShort = [...(salvage?.inDoubt ?? []), ...mendLines(store)]
        sheetsCutShort = [...new Set(cutShort.map(({ visitId }) => visitId))]
        if (source !== 'repair') recordRestore(store, atMs, by)
        else if (!isIntact(store.db)) beyondRepair()
        if (source !== 'repair') endTokens(dataDir)
      },
    })

  const keptAt = withFiles(
    'restore-failed',
    source === 'repair' ? 'Nothing was repaired' : 'Nothing was restored',
    replace,
  )
  if (source !== 'empty' || salvagedGames > 0) backUpAfresh(dataDir, atMs)
  return { keptAt, salvagedGames, sheetsCutShort }
}
