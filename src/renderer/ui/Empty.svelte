<script lang="ts">
  import type { Component, Snippet } from 'svelte'

  interface Props {
    icon: Component<{ size?: number | string; strokeWidth?: number }>
    title: string
    /** What to do next. */
    text: string
    children?: Snippet
  }

  let { icon: Icon, title, text, children }: Props = $props()
</script>

<div class="empty">
  <span class="muted"><Icon size="2.25rem" strokeWidth={1.5} /></span>
  <h2>{title}</h2>
  <p class="muted">{text}</p>
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    padding: var(--space-5);
    text-align: center;
  }
  p {
    max-width: 28rem;
  }
  .row {
    margin-top: var(--space-2);
  }
</style>
