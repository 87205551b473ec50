<!-- @component Takes a known sum, or hands one out. `onpay` makes the call that carries the tender. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Method, Tender } from '../../../main/features/ledger'
  import { plainMoney } from '../../../shared/money'
  import type { Answer } from '../../client.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { noMethod } from './bill-text'
  import PaymentFields from './PaymentFields.svelte'
  import { money, till } from './till.svelte'

  interface Props {
    title: string
    /** Below zero for money going out. */
    dueCents: number
    accept?: string
    onpay: (tender: Tender) => Promise<Answer>
    onclose: () => void
    /** What is being paid for, shown above the amount. */
    children?: Snippet
  }

  let { title, dueCents, accept, onpay, onclose, children }: Props = $props()

  let cents = $state<number | null>(null)
  let method = $state<Method | null>(null)
</script>

<Dialog
  {title}
  accept={accept ?? `${dueCents < 0 ? 'Pay out' : 'Take'} ${money(Math.abs(dueCents))}`}
  onaccept={() => (method ? onpay({ method, tenderedCents: cents ?? undefined }) : noMethod)}
  {onclose}
  widthRem={32}
>
  {@render children?.()}
  <PaymentFields
    label="Amount"
    placeholder={plainMoney(Math.abs(dueCents), till.currency)}
    bind:cents
    bind:method
  />
</Dialog>
