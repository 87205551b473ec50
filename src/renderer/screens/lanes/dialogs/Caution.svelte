<script lang="ts">
  import { cautionFor, type Own } from '../caution'

  let { lanes, untilMs, own }: { lanes: readonly number[]; untilMs: number; own?: Own } = $props()

  const caution = $derived(cautionFor(lanes, untilMs, own))
</script>

{#if caution}<p class="warning-box" role="status">{caution}</p>{/if}

<style>
  /* It stays in view at the foot of a dialog that scrolls. */
  p {
    position: sticky;
    bottom: calc(-1 * var(--space-2));
    box-shadow: 0 0 0 var(--space-2) var(--surface);
  }
</style>
