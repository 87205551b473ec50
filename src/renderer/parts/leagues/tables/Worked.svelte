<!-- @component An average or a handicap. On screen it is a button that shows its working. -->
<script lang="ts">
  let { value, what, onclick }: { value: number | null; what: string; onclick?: () => void } = $props()
</script>

{#if onclick}
  <button type="button" aria-label="{what} {value ?? 'not set'}" title="Show the working" {onclick}>
    {value ?? '–'}
  </button>
{:else}{value}{/if}

<style>
  button {
    min-width: 1.75rem;
    min-height: 1.5rem;
    text-align: inherit;
    text-decoration: underline dotted var(--line-strong);
    text-underline-offset: 3px;
  }
  button:hover {
    color: var(--accent);
  }
</style>
