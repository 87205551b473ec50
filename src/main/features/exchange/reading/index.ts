export {
  bytesSource,
  fileSource,
  streamSource,
  tidy,
  UnusableFile,
  type Source,
} from '../../../spreadsheets/reading'
export type { DateOrder } from './dates'
export { readStream } from './games/stream'
export { sheetsIn } from './kinds'
export { exportVersion } from './kinds/json'
export type { Layout } from './layout'
export * from './outcome'
export { shownMeaning, type Plan } from './plan'
export { mayBeBowlers } from './rows/judge'
export * from './scores'
export { meanings, senses, type Meaning } from './tables/meanings'
