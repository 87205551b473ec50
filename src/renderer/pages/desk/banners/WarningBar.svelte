<!-- @component A warning across the top of the desk, with its buttons. It takes no keys, so scoring goes on. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import type { Snippet } from 'svelte'

  let { label, text, children }: { label: string; text: string; children: Snippet } = $props()
</script>

<aside class="row" aria-label={label}>
  <TriangleAlert size="1.125rem" />
  <p class="grow" role="alert">{text}</p>
  {@render children()}
</aside>

<style>
  aside {
    --control: 1.75rem;
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--line);
    background: var(--warning-soft);
    color: var(--warning);
    font-weight: 600;
  }
</style>
