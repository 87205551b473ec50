<script lang="ts">
  import { cautionFor, type Own } from '../caution'

  let { lanes, untilMs, own }: { lanes: readonly number[]; untilMs: number; own?: Own } = $props()

  const caution = $derived(cautionFor(lanes, untilMs, own))
</script>

{#if caution}<p class="warning-box" role="status">{caution}</p>{/if}
