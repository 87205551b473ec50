<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down-to-line'
  import ArrowUp from '@lucide/svelte/icons/arrow-up-from-line'
  import Gift from '@lucide/svelte/icons/gift'
  import Plus from '@lucide/svelte/icons/plus'
  import Store from '@lucide/svelte/icons/store'
  import { navigation } from '../../navigation.svelte'
  import { money, till } from '../../parts/billing/till.svelte'
  import Button from '../../ui/Button.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { basket } from './basket.svelte'
  import CashDialog from './CashDialog.svelte'
  import GiftCardDialog from './GiftCardDialog.svelte'
  import OtherItemDialog from './OtherItemDialog.svelte'
  import Recent from './Recent.svelte'
  import Sale from './Sale.svelte'

  let dialog = $state<'in' | 'out' | 'gift' | 'item' | null>(null)
  const onclose = (): void => void (dialog = null)

  const items = $derived(till.rates?.extras ?? [])
  const departments = $derived([...new Set(items.map(({ department }) => department))])
</script>

<Screen title="Till">
  {#snippet actions()}
    <Button icon={Plus} onclick={() => (dialog = 'item')}>Other item</Button>
    <Button icon={Gift} onclick={() => (dialog = 'gift')}>Sell a gift card</Button>
    <Button icon={ArrowDown} onclick={() => (dialog = 'in')}>Paid in</Button>
    <Button icon={ArrowUp} onclick={() => (dialog = 'out')}>Paid out</Button>
  {/snippet}
  <div class="layout">
    <section class="items stack" aria-label="Items">
      {#each departments as department (department)}
        <div>
          <h2>{department}</h2>
          <div class="keys" role="group" aria-label="{department} items" data-repeats>
            {#each items.filter((item) => item.department === department) as item, index (index)}
              <button onclick={() => basket.add(item)}>
                <b>{item.label}</b>
                <span class="muted">{money(item.unitCents)}</span>
              </button>
            {/each}
          </div>
        </div>
      {:else}
        <Empty icon={Store} title="No items yet" text="List what you sell, and each becomes a button here.">
          <Button onclick={() => navigation.go('settings', { panel: 'rates' })}>Add items</Button>
        </Empty>
      {/each}
    </section>
    <Sale />
    <Recent />
  </div>
</Screen>
{#if dialog === 'item'}
  <OtherItemDialog {onclose} />
{:else if dialog === 'gift'}
  <GiftCardDialog {onclose} />
{:else if dialog}
  <CashDialog way={dialog} {onclose} />
{/if}

<style>
  .layout {
    display: grid;
    flex: 1;
    grid-template: 'items sale' minmax(0, 1fr) 'recent sale' auto / minmax(0, 1fr) 24rem;
    gap: var(--space-3) var(--space-4);
    min-height: 0;
  }
  .items {
    grid-area: items;
    overflow: auto;
  }
  h2 {
    margin-bottom: var(--space-1);
    color: var(--muted);
    font-size: var(--text-sm);
  }
  .keys {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.25rem, 1fr));
    gap: var(--space-2);
    padding: 2px;
  }
  .keys button {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    min-height: 3.5rem;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: left;
    overflow-wrap: anywhere;
  }
  .keys button:hover {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
</style>
