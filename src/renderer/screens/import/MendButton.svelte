<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import Button from '../../ui/Button.svelte'
  import { draft, type Mendable } from './draft.svelte'
  import { placeOf } from './place'

  let { target }: { target: Mendable } = $props()
</script>

<div>
  <Button
    variant="quiet"
    icon={Pencil}
    aria-label="Mend row {placeOf(target)}"
    onclick={() => (draft.mending = target)}
  >
    Mend
  </Button>
</div>

<style>
  /* No taller than a row of text, so that as many rows show as would without it. */
  div {
    margin-block: calc(-1 * var(--space-2));
    text-align: end;
  }
  div :global(button) {
    min-height: 1.875rem;
  }
</style>
