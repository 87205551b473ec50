import { csvOf } from './csv'
import { inBlocks, writeWhole } from './file'
import type { FileTable } from './table'
import { xlsxOf } from './xlsx'

export { inBlocks, writeWhole }

/** Writes a workbook if the path ends in `.xlsx`, and otherwise CSV. */
export function writeTable(path: string, table: FileTable): void {
  writeWhole(path, /\.xlsx$/i.test(path) ? xlsxOf([table]) : inBlocks(csvOf(table)))
}

export const writeWorkbook = (path: string, tables: readonly FileTable[]): void =>
  writeWhole(path, xlsxOf(tables))
