import type { StaffView } from '../../../main/features/accounts'
import { call, on } from '../../client.svelte'

/** A dialog that is asking who someone is. `settle` says whether they proved it. */
export interface Prompt {
  readonly kind: 'sign-in' | 'approve' | 'signed-in' | 'password'
  readonly outcome: Promise<boolean>
  settle(isDone: boolean): void
}

/** The staff accounts, who is signed in, and the one dialog about that which may be open. */
class Staff {
  view = $state.raw<StaffView>({ members: [], signedIn: null, attendantsSignIn: false })
  prompt = $state.raw<Prompt | null>(null)

  /** Keeps `view` up to date until the returned function is called. */
  follow(): () => void {
    void call('accounts.get').then((answer) => answer.ok && (this.view = answer.value))
    return on('accounts.changed', (view) => (this.view = view))
  }

  /** Calls that are refused together share one dialog. */
  ask(kind: Prompt['kind']): Promise<boolean> {
    if (this.prompt?.kind === kind) return this.prompt.outcome
    this.prompt?.settle(false)
    let resolve: (isDone: boolean) => void
    const outcome = new Promise<boolean>((resolver) => (resolve = resolver))
    const settle = (isDone: boolean): void => {
      if (this.prompt?.outcome === outcome) this.prompt = null
      resolve(isDone)
    }
    this.prompt = { kind, outcome, settle }
    return outcome
  }

  /** What the side bar's button and its key do. */
  open(): void {
    if (this.view.members.length > 0) void this.ask(this.view.signedIn ? 'signed-in' : 'sign-in')
  }
}

export const staff = new Staff()
