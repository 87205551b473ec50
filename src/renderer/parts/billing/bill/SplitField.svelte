<script lang="ts">
  import type { Bill } from '../../../../main/features/billing'
  import { formatMoney } from '../../../../shared/money'
  import Field from '../../../ui/forms/Field.svelte'
  import type { Split } from './open-bill.svelte'

  let { bill, split = $bindable() }: { bill: Bill; split: Split } = $props()

  const evenly = $derived(
    Array.from({ length: Math.max(12, bill.shares.length) - 1 }, (_, index) => index + 2),
  )

  // Ways are above zero and bowlers below.
  const chosen = (): number => (!split ? 0 : 'ways' in split ? split.ways : -split.bowlerNo)
  const choose = (value: number): void =>
    void (split = value === 0 ? null : value > 0 ? { ways: value, paid: 0 } : { bowlerNo: -value })
</script>

<Field label="Split">
  <select data-transient bind:value={chosen, choose}>
    <option value={0}>Not split</option>
    <optgroup label="Evenly">
      {#each evenly as ways (ways)}<option value={ways}>{ways} ways</option>{/each}
    </optgroup>
    <optgroup label="By bowler">
      {#each bill.shares as { bowlerNo, name, dueCents } (bowlerNo)}
        <option value={-bowlerNo} disabled={dueCents === 0}>
          {name} · {formatMoney(dueCents, bill.rates)}
        </option>
      {/each}
    </optgroup>
  </select>
</Field>
