import { SvelteMap, SvelteSet } from 'svelte/reactivity'
import type { Bill } from '../../../../main/features/billing'
import { divideEvenly } from '../../../../shared/competition'
import { call, type Answer } from '../../../client.svelte'

/** Evenly between so many, of whom some have paid and the next may have paid part; or one bowler's share. */
export type Split =
  | { readonly ways: number; readonly paid: number; readonly partCents?: number }
  | { readonly bowlerNo: number }
  | null

/** A bill on show. Its changes are made in turn, so that keys typed ahead of an answer still count. */
export class OpenBill {
  /** Undefined until it has loaded, and null for a visit with no bill. */
  bill = $state.raw<Bill | null>()
  refusal = $state<string | null>(null)
  split = $state.raw<Split>(null)
  /** By field: why what stands in it was refused. Nothing is paid until each is mended. */
  readonly problems = new SvelteMap<string, string>()
  /** A problem goes from sight as its field is typed in. Were it to go as the field is left, it would move the button that is being pressed. */
  readonly retyped = new SvelteSet<string>()
  visitId: number | undefined
  /** Settles once the bill on show has every change in it. */
  upToDate: Promise<void>

  constructor(visitId: number | Promise<number | undefined>, onmissing: () => void) {
    this.upToDate = Promise.resolve(visitId).then((id) => {
      this.visitId = id
      return id ? this.load() : onmissing()
    })
  }

  async load(): Promise<void> {
    if (!this.visitId) return
    const answer = await call('billing.bill', { visitId: this.visitId })
    if (answer.ok) this.bill = answer.value
    else this.refusal = answer.message
  }

  refresh(): void {
    this.upToDate = this.upToDate.then(() => this.load())
  }

  problemIn(field: string): string | undefined {
    return this.retyped.has(field) ? undefined : this.problems.get(field)
  }

  change(work: () => Promise<Answer>, field?: string): void {
    if (field) this.problems.delete(field)
    this.upToDate = this.upToDate.then(async () => {
      const answer = await work()
      this.refusal = answer.ok || field ? null : answer.message
      if (field) this.retyped.delete(field)
      if (field && answer.ok) this.problems.delete(field)
      if (field && !answer.ok) this.problems.set(field, answer.message)
      await this.load()
    })
  }

  /** What the next payer is asked for. Odd coins go to the first. */
  get askedCents(): number {
    const { bill, split } = this
    if (!bill || !split || bill.dueCents <= 0) return bill?.dueCents ?? 0
    if ('ways' in split) {
      const { ways, paid, partCents = 0 } = split
      return Math.max(1, (divideEvenly(bill.dueCents + partCents, ways - paid)[0] ?? 0) - partCents)
    }
    return bill.shares.find(({ bowlerNo }) => bowlerNo === split.bowlerNo)?.dueCents || bill.dueCents
  }

  /** What the ledger is told about whose share the next payment is. */
  get payer(): { bowlerNo?: number; note?: string } {
    const { split } = this
    if (!split || this.askedCents < 0) return {}
    return 'ways' in split ? { note: `Share ${split.paid + 1} of ${split.ways}` } : split
  }

  /** "Share 2 of 3", or "Mia’s share". */
  get shareName(): string {
    const { note, bowlerNo } = this.payer
    const bowler = this.bill?.shares.find((share) => share.bowlerNo === bowlerNo)
    return note ?? (bowler ? `${bowler.name}’s share` : 'The bill')
  }

  /** A payer who has paid less than was asked is asked for the rest. */
  paidPart(cents: number): void {
    const { split } = this
    if (split && 'ways' in split) this.split = { ...split, partCents: (split.partCents ?? 0) + cents }
  }

  nextPayer(): void {
    const { bill, split } = this
    const owing = bill?.shares.find(({ dueCents }) => dueCents > 0)
    if (split && 'ways' in split)
      this.split = split.paid + 1 < split.ways ? { ways: split.ways, paid: split.paid + 1 } : null
    else if (split) this.split = owing ? { bowlerNo: owing.bowlerNo } : null
  }
}
