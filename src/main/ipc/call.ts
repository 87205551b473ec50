import type { z } from 'zod'

export type WindowKind = 'desk' | 'print' | 'overhead' | 'lounge'

export interface Access {
  readonly windows: readonly WindowKind[]
  /** The least role needed once staff accounts exist. `anyone` never waits for a sign-in. */
  readonly role: 'anyone' | 'attendant' | 'manager'
}

export const anyoneAtDesk: Access = { windows: ['desk'], role: 'anyone' }
export const attendant: Access = { windows: ['desk'], role: 'attendant' }
export const manager: Access = { windows: ['desk'], role: 'manager' }

interface Declaration<Input extends z.ZodType, Output> {
  readonly input: Input
  readonly access: Access
  run(input: z.output<Input>): Output
}

export interface Call<Input extends z.ZodType = z.ZodType, Output = unknown> extends Declaration<
  Input,
  Output
> {
  readonly kind: 'query' | 'command' | 'job'
}

/** Reads, and changes nothing. */
export function query<Input extends z.ZodType, Output>(
  call: Declaration<Input, Output>,
): Call<Input, Output> {
  return { ...call, kind: 'query' }
}

/** Runs synchronously, in one transaction that a refusal rolls back. */
export function command<Input extends z.ZodType, Output>(
  call: Declaration<Input, Output>,
): Call<Input, Output> {
  return { ...call, kind: 'command' }
}

/** Runs asynchronously, outside any transaction, and changes data only through `services.write`. */
export function job<Input extends z.ZodType, Output>(
  call: Declaration<Input, Promise<Output>>,
): Call<Input, Promise<Output>> {
  return { ...call, kind: 'job' }
}

/** What windows are told after a commit that announced `topic`. */
export interface DeskEvent<Payload = unknown> {
  readonly topic: string
  readonly windows: readonly WindowKind[]
  /** `ids` are those announced with the topic, such as lane numbers. */
  payload(ids: readonly number[]): Payload
}

export interface Feature {
  readonly calls: Readonly<Record<string, Call>>
  readonly events?: Readonly<Record<string, DeskEvent>>
}

export type Features = Readonly<Record<string, Feature>>

export interface Notice {
  readonly name: string
  readonly payload: unknown
}

export interface Refused {
  readonly ok: false
  readonly code: string
  readonly message: string
}

/**
 * The caller's own notices ride on its answer, so a ball is one message each way. They are the JSON of a
 * `Notice[]`, because Electron copies one string between processes several times as fast as a tree of objects.
 */
export type Answer<Value = unknown> =
  { readonly ok: true; readonly value: Value; readonly notices?: string } | Refused

/** One part of every feature, as a single map keyed `feature.name`. */
type Flatten<All, Part extends string> = {
  [Member in Members<All, Part> as Member['name']]: Member['value']
}

type Members<All, Part extends string> = {
  [F in keyof All & string]: All[F] extends Record<Part, infer Group>
    ? { [N in keyof Group & string]: { name: `${F}.${N}`; value: Group[N] } }[keyof Group & string]
    : never
}[keyof All & string]

export type CallsOf<All> = {
  [Name in keyof Flatten<All, 'calls'>]: Flatten<All, 'calls'>[Name] extends Call<infer Input, infer Output>
    ? { input: z.input<Input>; output: Awaited<Output> }
    : never
}

export type EventsOf<All> = {
  [Name in keyof Flatten<All, 'events'>]: Flatten<All, 'events'>[Name] extends DeskEvent<infer Payload>
    ? Payload
    : never
}
