<script lang="ts">
  import { centre } from '../../../centre.svelte'
  import { attempt } from '../../../client.svelte'
  import { consoles } from '../../../parts/consoles/consoles.svelte'
</script>

{#if centre.isDemo}
  <aside aria-label="Demo">
    <b>Demo centre.</b> Everyone here is made up, and nothing you do is kept.
    <button onclick={consoles.tryInDemo}>Try a guest’s phone</button>
    <button onclick={() => attempt('demo.leave')}>Leave the demo</button>
  </aside>
{/if}

<style>
  aside {
    padding: 0.125rem;
    background: var(--warning);
    color: var(--surface);
    font-size: var(--text-sm);
    text-align: center;
  }
  button {
    margin-left: var(--space-2);
    font-weight: 600;
    text-decoration: underline;
  }
</style>
