import type { Refused } from './answer'

/** An expected "no". The gate rolls back and answers with its code and message; it is not a bug. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly question?: Refused['question'],
  ) {
    super(message)
  }
}

/** Ends the call. `code` is stable, and `message` is something that an attendant can act on. */
export function refuse(code: string, message: string): never {
  throw new Refusal(code, message)
}
