/** What travels with a call beside its input. */
export interface Envelope {
  /** Unique among the sender's commands. One that is sent again is answered again, and not done again. */
  readonly id?: string
  /** The `digest` of the question that is being answered with yes. */
  readonly confirms?: string
}

export interface Notice {
  readonly name: string
  readonly payload: unknown
}

export interface Refused {
  readonly ok: false
  readonly code: string
  readonly message: string
  /** Present when the command would go through if it were confirmed. `message` is then the question. */
  readonly question?: { readonly digest: string; readonly detail: object }
}

export interface Shortfall {
  /** Why a command of several writes stopped after some of them, in words for whoever made it. */
  readonly shortfall?: string
}

/**
 * The caller's own notices ride on its answer, so a ball is one message each way. They are the JSON of a
 * `Notice[]`, because Electron copies one string between processes several times as fast as a tree of objects.
 */
export type Answer<Value = unknown> =
  ({ readonly ok: true; readonly value: Value; readonly notices?: string } & Shortfall) | Refused
