<!-- @component Items, their total and what was paid, on the screen and on a receipt. -->
<script lang="ts" generics="Item extends Sale">
  import type { Snippet } from 'svelte'
  import type { Sale, Totals } from '../../../main/features/ledger'
  import { sumOf } from '../../../shared/lists'
  import { formatMoney, type Currency } from '../../../shared/money'
  import { adjustments, itemWorking, taxesIncluded } from './bill-text'

  interface Props {
    label: string
    items: readonly Item[]
    totals: Totals
    currency: Currency
    discount: string
    /** Money taken that is no sale, such as a gift card's. */
    held?: readonly { name: string; cents: number }[]
    /** Buttons that stand beside an item's amount. */
    itemAction?: Snippet<[Item, number]>
    heldAction?: Snippet<[string, number]>
    /** More rows, below the total. */
    children?: Snippet
  }

  let {
    label,
    items,
    totals,
    currency,
    discount,
    held = [],
    itemAction,
    heldAction,
    children,
  }: Props = $props()
  const money = (cents: number): string => formatMoney(cents, currency)
</script>

<table aria-label={label}>
  {#if items.length > 0 || held.length === 0}
    <tbody>
      {#each items as item, index (index)}
        <tr>
          <th scope="row">{item.label} <small>{itemWorking(item, currency)}</small></th>
          <td>{@render itemAction?.(item, index)}<span class="amount">{money(item.amountCents)}</span></td>
        </tr>
      {:else}
        <tr><th scope="row">Nothing to charge</th><td>{money(0)}</td></tr>
      {/each}
    </tbody>
  {/if}
  <tbody>
    {#each adjustments(totals, discount) as [name, cents], index (index)}
      <tr><th scope="row">{name}</th><td>{money(cents)}</td></tr>
    {/each}
    {#each held as { name, cents }, index (index)}
      <tr>
        <th scope="row">{name}</th><td>
          {@render heldAction?.(name, index)}<span class="amount">{money(cents)}</span>
        </td>
      </tr>
    {/each}
    <tr class="strong">
      <th scope="row">
        Total
        {#each taxesIncluded(totals, currency) as line (line)}<small>{line}</small>{/each}
      </th>
      <td>{money(totals.totalCents + sumOf(held, ({ cents }) => cents))}</td>
    </tr>
  </tbody>
  {#if children}<tbody>{@render children()}</tbody>{/if}
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  tbody + tbody {
    border-top: 1px solid var(--line);
  }
  table :global(th) {
    padding: 0.3em 0;
    font-weight: 400;
    text-align: left;
    overflow-wrap: anywhere;
  }
  table :global(td) {
    padding-left: 1em;
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
  /* The buttons stand in a column, and stay under the pointer as an amount changes. */
  .amount:not(:first-child) {
    display: inline-block;
    min-width: 4.25em;
  }
  table :global(small) {
    display: block;
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 400;
  }
  table :global(.strong > *) {
    font-weight: 700;
  }
  table :global(.balance) {
    font-size: 1.3em;
  }
</style>
