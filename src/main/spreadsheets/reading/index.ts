// Bytes as sheets of cells. Nothing here knows what a cell means, and nothing here loads SQLite.
export { serialText } from '../serial'
export { textSheet } from './delimited'
export * from './sheet'
export { bytesSource, fileSource, streamSource, type Source } from './source'
export { textOf, tidy } from './text'
export * from './unusable'
export { workbookSheets } from './workbook'
export { isZip } from './zip'
