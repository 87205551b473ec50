<script lang="ts">
  /** `spoken` is for a key that stands in a sentence, rather than as a hint on a button. */
  let { key, spoken = false }: { key: string; spoken?: boolean } = $props()
</script>

<kbd aria-hidden={!spoken}>{key}</kbd>

<style>
  kbd {
    padding: 0.0625rem 0.3125rem;
    border-radius: 0.25rem;
    background: var(--key-ground, var(--page));
    color: var(--key-ink, var(--muted));
    font: 600 0.6875rem / 1rem var(--font);
    white-space: nowrap;
  }
</style>
