<!-- @component The corner of a tile whose lane scores itself. The tile's own name says the same in words. -->
<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell-ring'
  import Lock from '@lucide/svelte/icons/lock'
  import Phone from '@lucide/svelte/icons/smartphone'
  import Alert from '@lucide/svelte/icons/triangle-alert'
  import type { ConsoleNews } from '../../../parts/consoles/console-text'

  let { news, size }: { news: ConsoleNews; size: 'full' | 'compact' | 'tiny' } = $props()

  const Icon = $derived({ call: Bell, trouble: Alert, locked: Lock, scoring: Phone }[news.kind])
  const hasWords = $derived(size !== 'tiny' && ['call', 'trouble'].includes(news.kind))
</script>

<span class={[news.kind, { wide: hasWords }]}>
  <Icon size="0.8125rem" />{#if hasWords}<b class="clip">{news.text}</b>{/if}
</span>

<style>
  span {
    position: absolute;
    right: 0;
    bottom: 4px;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding: 0.125rem 0.3rem;
    border-radius: 0.375rem 0 0 0.375rem;
    background: var(--accent-soft);
    color: var(--accent);
  }
  .wide {
    bottom: 0;
    left: 0;
    height: min(40%, 1.8rem);
    padding: 0 0.5rem;
    border-radius: 0;
  }
  .call {
    background: var(--danger);
    color: var(--surface);
  }
  .trouble {
    background: var(--warning-soft);
    color: var(--warning);
  }
</style>
