// Days, instants and the centre's clock. No other code makes a `Date`.
// A `day` is YYYY-MM-DD, an instant is UTC milliseconds, and a `minute` counts from midnight on the wall.
export * from './calendar'
export * from './days'
export * from './units'
export * from './wording'
