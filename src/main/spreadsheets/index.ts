// Saving tables as files. `reading` and `writing` are entries of their own, loaded only when they are used.
import { extname } from 'node:path'
import { fileNameFor } from '../../shared/file-name'
import type { Shell } from '../ipc'
import type { FileTable } from './writing/table'

export type { Cell, FileTable, TableColumn } from './writing/table'

export const extensionOf = (path: string): string => extname(path).slice(1).toLowerCase()

/** Asks where to save. A name that ends in none of the extensions is given the first. */
export async function chooseFileToSave(
  shell: Shell,
  title: string,
  name: string,
  extensions: readonly [string, ...string[]],
): Promise<string | null> {
  const path = await shell.chooseFileToSave({ title, name: fileNameFor(name, extensions[0]), extensions })
  return path === null || extensions.includes(extensionOf(path)) ? path : `${path}.${extensions[0]}`
}

/**
 * For a job: asks where to save a table, and writes it as xlsx or CSV with no text run as a formula.
 * Gives the path, or null if the user cancels. It writes on this thread, so keep it to a report's size.
 */
export async function saveTable(
  shell: Shell,
  name: string,
  table: FileTable,
  kind?: 'csv' | 'xlsx',
): Promise<string | null> {
  const path = await chooseFileToSave(shell, `Export ${table.title}`, name, kind ? [kind] : ['xlsx', 'csv'])
  if (path) (await import('./writing')).writeTable(path, table)
  return path
}

/** Like `saveTable`, for an xlsx file with a sheet for each table. */
export async function saveWorkbook(
  shell: Shell,
  name: string,
  tables: readonly FileTable[],
): Promise<string | null> {
  const path = await chooseFileToSave(shell, `Export ${name}`, name, ['xlsx'])
  if (path) (await import('./writing')).writeWorkbook(path, tables)
  return path
}

/** Like `saveTable`, for a text file that is made already. */
export async function saveText(
  shell: Shell,
  title: string,
  name: string,
  extension: string,
  text: string,
): Promise<string | null> {
  const path = await chooseFileToSave(shell, title, name, [extension])
  if (path) (await import('./writing')).writeWhole(path, [Buffer.from(text)])
  return path
}
