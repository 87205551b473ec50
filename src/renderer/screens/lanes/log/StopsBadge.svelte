<!-- @component On a lane that keeps stopping. -->
<script lang="ts">
  import Wrench from '@lucide/svelte/icons/wrench'

  let { text }: { text: string } = $props()
</script>

<span><Wrench size="0.6875rem" />{text}</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.2em;
    padding: 0 0.35em;
    border-radius: 1rem;
    background: var(--warning-soft);
    color: var(--warning);
    font-size: var(--text-xs);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
