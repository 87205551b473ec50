<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard'
  import { navigation } from '../../navigation.svelte'
  import { till } from '../../parts/billing/till.svelte'
  import UnpaidCount from '../../parts/billing/UnpaidCount.svelte'
  import { placeOf, screensInUse } from './screens'
  import StaffButton from './StaffButton.svelte'

  let { onkeys }: { onkeys: () => void } = $props()
</script>

<nav aria-label="Screens">
  {#each screensInUse() as screen, index (screen.id)}
    <button
      class={{ foot: screen.id === 'settings' }}
      aria-current={screen.id === placeOf(navigation.current.id) ? 'page' : undefined}
      title={index < 9 ? `Alt ${index + 1}` : undefined}
      onclick={() => navigation.go(screen.id)}
    >
      <screen.icon size="1.25rem" />{screen.title}
      {#if screen.id === 'day' && till.rates}<UnpaidCount />{/if}
    </button>
  {/each}
  <button title="?" onclick={onkeys}><Keyboard size="1.25rem" />Keys</button>
  <StaffButton />
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 2px;
    width: 4.75rem;
    padding: 0.625rem 0.375rem;
    overflow-y: auto;
    background: var(--rail);
    color: var(--rail-ink);
  }
  button {
    display: grid;
    flex: 0 1 3.55rem;
    align-content: center;
    justify-items: center;
    gap: var(--space-1);
    padding: 2px 0;
    border-radius: var(--radius);
    font-size: 0.6875rem;
  }
  button:hover,
  [aria-current] {
    background: var(--rail-active);
    color: var(--on-rail);
  }
  button:focus-visible {
    outline-color: var(--on-rail);
  }
  .foot {
    margin-top: auto;
  }
</style>
