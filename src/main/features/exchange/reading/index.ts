export type { DateOrder } from './dates'
export * from './outcome'
export * from './scores'
export {
  bytesSource,
  fileSource,
  streamSource,
  tidy,
  UnusableFile,
  type Source,
} from '../../../spreadsheets/reading'
export { readStream } from './games/stream'
export { exportVersion } from './json'
export type { Meaning } from './tables/labels'
export type { Layout, Plan } from './plan'
