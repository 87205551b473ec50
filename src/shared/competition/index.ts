// The arithmetic that leagues and tournaments share. Its schemas are in inputs.ts, to keep zod out of the pages.
export * from './handicap'
export * from './matches'
export * from './prizes'
