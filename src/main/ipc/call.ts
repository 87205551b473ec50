import type { z } from 'zod'
import type { Role } from '../store'
import type { BoardSource } from './boards'
import type { Caller, ConnectionKind, Target } from './caller'
import type { DeskEvent } from './events'
import type { Turns } from './turns'

export interface Access {
  readonly from: readonly ConnectionKind[]
  readonly role: Role
}

export const anyoneAtDesk: Access = { from: ['desk'], role: 'anyone' }
export const attendant: Access = { from: ['desk'], role: 'attendant' }
export const manager: Access = { from: ['desk'], role: 'manager' }

interface Declaration<Input extends z.ZodType, Output> {
  readonly input: Input
  readonly access: Access
  /** What the input names, for a connection that may not touch everything. */
  target?(input: z.output<Input>): Target
  /** For a command whose input says what it expects to find: what stands instead, or null if that does. */
  whatChanged?(input: z.output<Input>, caller: Caller): string | null
  /** Reading or tidying that would make `run` slow, done beforehand in turns. Nothing that `run` does depends on it. */
  prepare?(input: z.output<Input>): Turns
  run(input: z.output<Input>, caller: Caller): Output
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

/** Runs synchronously, through the pipeline, in one transaction that a refusal rolls back. */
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

/**
 * Does what another feature's call does, within the present write and so under all its policies. Who may ask for
 * it is for the outer call to say: this one's `access` is not looked at.
 */
export const perform = <Input extends z.ZodType, Output>(
  call: Call<Input, Output>,
  input: z.input<Input>,
  caller: Caller,
): Output => call.run(call.input.parse(input), caller)

export interface Feature {
  readonly calls: Readonly<Record<string, Call>>
  readonly events?: Readonly<Record<string, DeskEvent>>
  readonly boards?: BoardSource
}

export type Features = Readonly<Record<string, Feature>>

/** The calls or the events of every feature, each under its full name. */
export const membersOf = <Member>(
  features: Features,
  part: (feature: Feature) => Readonly<Record<string, Member>> | undefined,
): [string, Member][] =>
  Object.entries(features).flatMap(([prefix, feature]) =>
    Object.entries(part(feature) ?? {}).map(([name, member]): [string, Member] => [
      `${prefix}.${name}`,
      member,
    ]),
  )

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
