<!-- @component Takes a known sum, or hands one out. `onpay` makes the call that carries the tender. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import type { Method, Tender } from '../../../main/features/ledger'
  import { plainMoney } from '../../../shared/money'
  import { call, live, type Answer } from '../../client.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { toasts } from '../../ui/toasts.svelte'
  import { noMethod } from './bill-text'
  import PaymentFields from './payment/PaymentFields.svelte'
  import { tendering } from './payment/tendering'
  import { money, till } from './till.svelte'

  interface Props {
    title: string
    /** Below zero for money going out. */
    dueCents: number
    accept?: string
    /** Where the attendant has already said how. */
    by?: Method | 'gift'
    /** The caller says what the change is. Otherwise a toast does. */
    tellsChange?: boolean
    onpay: (tender: Tender) => Promise<Answer>
    onclose: () => void
    /** What is being paid for, shown above the amount. */
    children?: Snippet
  }

  let { title, dueCents, accept, by, tellsChange = false, onpay, onclose, children }: Props = $props()

  const first = untrack(() => by)
  let cents = $state<number | null>(null)
  let method = $state<Method | null>(first === 'gift' ? null : (first ?? null))
  let giftCard = $state<string | null>(first === 'gift' ? '' : null)

  const isOut = $derived(dueCents < 0)
  const askCard = () => call('ledger.giftCard', { number: giftCard ?? '' })
  const card = live(askCard)
  const withCard = (onCardCents: number | null) => tendering({ dueCents, cents, method, onCardCents })
  const { changeCents, restCents } = $derived(
    withCard(card.refusal ? null : (card.value?.balanceCents ?? null)),
  )

  async function onaccept() {
    if (!method && !giftCard && dueCents !== 0) return noMethod
    const found = giftCard ? await askCard() : null
    if (found && !found.ok) return found
    const paid = withCard(found?.value.balanceCents ?? null)
    if (paid.problem) return { ok: false, message: paid.problem } as const
    if (!method && cents !== null && cents < dueCents)
      return { ok: false, message: 'This is paid all at once. Leave the amount blank.' } as const
    if (cents !== null && paid.methodCents > paid.restCents)
      return { ok: false, message: 'That is more than is due. Only cash gets change.' } as const
    const change = paid.changeCents > 0 && !tellsChange && `Change: ${money(paid.changeCents)}.`
    const answer = await onpay({
      method: method ?? undefined,
      giftCard: giftCard || undefined,
      tenderedCents: cents ?? undefined,
    })
    if (answer.ok && change) toasts.tell(change)
    return answer
  }
</script>

<Dialog
  {title}
  accept={accept ?? `${isOut ? 'Pay out' : 'Take'} ${money(Math.abs(dueCents))}`}
  {onaccept}
  {onclose}
  widthRem={32}
>
  {@render children?.()}
  <PaymentFields
    label={isOut ? 'Amount' : 'Amount received'}
    placeholder={plainMoney(Math.abs(dueCents), till.currency)}
    readonly={isOut}
    {dueCents}
    {restCents}
    bind:cents
    bind:method
    bind:giftCard
  />
  <p aria-live="polite">
    {#if changeCents > 0}Change: {money(changeCents)}{/if}
  </p>
</Dialog>

<style>
  p {
    min-height: 1.75rem;
    font-size: var(--text-lg);
    font-weight: 700;
  }
</style>
