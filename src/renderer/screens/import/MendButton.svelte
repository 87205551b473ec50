<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Button from '../../ui/Button.svelte'
  import { draft, type Mendable } from './draft.svelte'
  import { placeOf } from './place'

  let { target }: { target: Mendable } = $props()

  const keeps = $derived(target.remedy === 'keep')
  const verb = $derived(keeps ? 'Keep' : 'Mend')
</script>

<div>
  <Button
    variant="quiet"
    icon={keeps ? Check : Pencil}
    aria-label="{verb} {target.worksheet ? '' : 'row '}{placeOf(target)}"
    onclick={() => (keeps ? draft.mend(target, { isLeftOut: false }) : (draft.mending = target))}
  >
    {verb}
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
