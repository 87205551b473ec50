<script lang="ts">
  import type { Snippet } from 'svelte'

  let { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props()
</script>

<div>
  <label><span>{label}</span>{@render children()}</label>
  {#if hint}<p class="muted">{hint}</p>{/if}
</div>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  span {
    font-size: var(--text-sm);
    font-weight: 600;
  }
  p {
    margin-top: var(--space-1);
    font-size: var(--text-xs);
  }
</style>
