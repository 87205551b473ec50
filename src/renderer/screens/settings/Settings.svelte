<script lang="ts">
  import type { ScreenParams } from '../../navigation.svelte'
  import { beforeLeaving } from '../../ui/forms/unsaved'
  import Screen from '../../ui/Screen.svelte'
  import { panels } from './panels'

  let { params }: { params: ScreenParams<'settings'> } = $props()

  let current = $derived(panels[params.panel ?? 'centre'])
</script>

<Screen title="Settings">
  <div class="layout">
    <nav aria-label="Settings">
      {#each Object.values(panels) as panel (panel.title)}
        <button
          aria-current={panel === current ? 'page' : undefined}
          onclick={() => panel === current || beforeLeaving(() => (current = panel))}
        >
          {panel.title}
        </button>
      {/each}
    </nav>
    <section class="card stack" aria-label={current.title}>
      <h2>{current.title}</h2>
      <current.component />
    </section>
  </div>
</Screen>

<style>
  .layout {
    display: grid;
    flex: 1;
    grid-template-columns: 12rem minmax(0, 1fr);
    gap: var(--space-3);
    min-height: 0;
  }
  nav {
    display: grid;
    align-content: start;
    gap: 2px;
  }
  button {
    padding: 0.625rem var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-weight: 600;
    text-align: left;
  }
  button:hover,
  [aria-current] {
    border-color: var(--line);
    background: var(--surface);
  }
  [aria-current] {
    color: var(--accent);
  }
  section {
    --panel-padding: 1.25rem;
    padding: var(--panel-padding);
    overflow: auto;
    scroll-padding-bottom: 4rem;
  }
</style>
