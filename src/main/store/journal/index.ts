// What was written, by whom, and how to take it back.
export { changedIn, insertsAndDeletes, updatesOf, type Changed, type Watched } from './changed'
export { plainChanges, type Changes, type RowChange, type Table } from './changes'
export { createCommandLog, type CommandLog } from './commands'
export * from './journal'
export * from './kinds'
export { stacksTable } from './stacks'
