import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { putInPlace } from '../../store'

// Kept outside the history, since it is most needed when that cannot be read.
const fileIn = (dataDir: string): string => join(dataDir, 'backups.json')

const saved = z.object({ secondFolder: z.string().nullable() })

export function readSecondFolder(dataDir: string): string | null {
  try {
    return saved.parse(JSON.parse(readFileSync(fileIn(dataDir), 'utf8'))).secondFolder
  } catch {
    return null
  }
}

export function saveSecondFolder(dataDir: string, secondFolder: string | null): void {
  const partial = `${fileIn(dataDir)}.partial`
  writeFileSync(partial, JSON.stringify({ secondFolder }))
  putInPlace(partial, fileIn(dataDir))
}
