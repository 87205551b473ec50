// A league as the history holds it.
export type { EntryLine } from './plays'
export { createReading } from './reading'
export * from './rows'
export * from './stored'
