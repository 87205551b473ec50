<!-- @component Takes the station's place for a moment. Old tablets have no `dialog` element. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Snippet } from 'svelte'

  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props()
</script>

<div
  class="panel"
  role="dialog"
  aria-label={title}
  tabindex="-1"
  onkeydown={({ key }) => key === 'Escape' && onclose()}
  {@attach (panel) => void (panel.contains(document.activeElement) || panel.focus())}
>
  <header class="row">
    <h1 class="grow">{title}</h1>
    <button class="action" aria-label="Close" onclick={onclose}><X /></button>
  </header>
  {@render children()}
</div>

<style>
  .panel {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.625rem;
    width: 100%;
    max-width: 34rem;
    min-height: 0;
    margin: 0 auto;
    padding: 0.375rem 0.25rem;
    outline: 0;
  }
  h1 {
    font-size: 1.625rem;
    letter-spacing: -0.02em;
  }
  button {
    width: 3rem;
    min-height: 3rem;
    padding: 0;
    border-radius: 50%;
  }
</style>
