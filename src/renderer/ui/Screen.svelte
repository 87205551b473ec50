<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    subtitle?: string
    actions?: Snippet
    /** Fills the rest of the window. The page never scrolls, so a long part scrolls itself. */
    children: Snippet
  }

  let { title, subtitle, actions, children }: Props = $props()
</script>

<div class="screen">
  <header class="row">
    <h1 class="clip">{title}</h1>
    <p class="muted grow" title={subtitle}>{subtitle}</p>
    {@render actions?.()}
  </header>
  {@render children()}
</div>

<style>
  .screen {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.625rem;
    min-height: 0;
    padding: 0.625rem 0.875rem var(--space-3);
  }
  header {
    flex: none;
    height: var(--control);
  }
  h1 {
    max-width: 35%;
    margin-right: var(--space-1);
  }
  /* Two lines fit beside the buttons. */
  p {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    line-height: calc(var(--control) / 2);
  }
</style>
