import type { Store } from '../store'

/** The least that is needed once staff accounts exist. `anyone` never waits for a sign-in. */
export type Role = 'anyone' | 'attendant' | 'manager'

/** What an action was, in ids and numbers. */
export type Detail = Readonly<Record<string, number | string | null>>

/** The policies that a kind of action can be excused from. */
export type Exemption = 'earlier-day' | 'league-figures'

/** For play, filling in a sheet and naming people, none of which rewrites what the record says happened. */
export const routine: readonly Exemption[] = ['earlier-day', 'league-figures']

export interface ActionKind {
  /** As the journal stores it. It never changes once released. */
  readonly name: string
  /** Who may do it, undo it and redo it. */
  readonly role: Role
  readonly exemptFrom?: readonly Exemption[]
  /** It shapes a bill, so a payment makes it final. */
  readonly isFinalOncePaid?: boolean
  /** In an attendant's words, such as "skipped Zoë". The action is in force when this is asked. */
  describe(detail: Detail, store: Store): string
}

type Declaration = Omit<ActionKind, 'name' | 'describe'> & Partial<Pick<ActionKind, 'describe'>>

const declared = new Map<string, ActionKind>()

const kindOf = (name: string, declaration: Declaration): ActionKind => ({
  name,
  describe: () => name.replaceAll('-', ' '),
  ...declaration,
})

/** Declares a kind of action. With no `describe`, it goes by its name: `void-payment` is "void payment". */
export function actionKind(name: string, declaration: Declaration): ActionKind {
  if (declared.has(name)) throw new Error(`Two kinds of action are called ${name}`)
  const kind = kindOf(name, declaration)
  declared.set(name, kind)
  return kind
}

/** The kind of a stored entry. One that nothing declares any more is for a manager to undo. */
export const kindNamed = (name: string): ActionKind => declared.get(name) ?? kindOf(name, { role: 'manager' })
