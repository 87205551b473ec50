// The arithmetic of a tournament and its side events: pure functions of rules and scores.
export * from './accounts'
export * from './draws'
export * from './finals'
export * from './outcome'
export * from './rules'
export * from './side-events'
export * from './standings'
export * from './tournament'
