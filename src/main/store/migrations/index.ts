import type { Store } from '../store'
import { fillLedger } from './002/fill-ledger'

const inOrder = (files: Record<string, string>): string =>
  Object.keys(files)
    .sort()
    .map((name) => files[name])
    .join('\n')

/** Migration N takes a file from version N - 1 to N. Each is a folder, with one SQL file a feature. */
export const migrations: readonly string[] = [
  inOrder(import.meta.glob<string>('./001/*.sql', { query: '?raw', import: 'default', eager: true })),
  inOrder(import.meta.glob<string>('./002/*.sql', { query: '?raw', import: 'default', eager: true })),
]

/** What SQL alone cannot do, by the number of the migration that it follows. */
export const stepsInCode: Readonly<Record<number, (store: Store) => void>> = { 2: fillLedger }
