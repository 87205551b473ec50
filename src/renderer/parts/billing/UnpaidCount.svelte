<!-- @component How many closed bills are not settled. It stands in the side bar, so that none is forgotten. -->
<script lang="ts">
  import { call, live } from '../../client.svelte'

  const unpaid = live(() => call('billing.unpaid'), ['ledger.changed', 'billing.changed'])
  const count = $derived(unpaid.value?.count ?? 0)
</script>

{#if count > 0}<span aria-hidden="true">{count > 99 ? '99+' : count} due</span>{/if}

<style>
  span {
    margin-top: calc(-1 * var(--space-1));
    padding: 0 0.3rem;
    border-radius: var(--radius);
    background: var(--warning-soft);
    color: var(--warning);
    font-size: 0.6875rem;
    font-weight: 700;
    white-space: nowrap;
  }
</style>
