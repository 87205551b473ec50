import type { DeskCalls, DeskEvents } from '../main/desk'
import type { Answer, Envelope, Notice } from '../main/ipc'

export type CallName = keyof DeskCalls
export type InputOf<Name extends CallName> = DeskCalls[Name]['input']
export type OutputOf<Name extends CallName> = DeskCalls[Name]['output']
export type EventName = keyof DeskEvents
export type PayloadOf<Name extends EventName> = DeskEvents[Name]

/** `window.desk`. Its types come from the calls' declarations in main. */
export interface Bridge {
  call<Name extends CallName>(
    name: Name,
    input: InputOf<Name>,
    envelope?: Envelope,
  ): Promise<Answer<OutputOf<Name>>>
  listen(listener: (notice: Notice) => void): void
  /** The PC's regional format, where the page's own default may be another. */
  readonly locale?: string
}

declare global {
  interface Window {
    readonly desk: Bridge
  }
}
