<script lang="ts">
  import { call } from '../../../client.svelte'
  import { floor } from '../../../parts/floor/floor.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import { onSelectedLane } from '../commands'

  let { onclose }: { onclose: () => void } = $props()

  let reason = $state('')
  const { outage, play } = $derived(floor.selected.tile)
</script>

{#if outage === null}
  <Dialog
    title="Take lane {floor.lane} out of service"
    accept="Take out of service"
    onaccept={() => onSelectedLane((lane) => call('lanes.takeOutOfService', { lane, reason }))}
    {onclose}
  >
    <Field
      label="Reason"
      hint={play ? 'The party keeps its game. Press T to transfer them, or let them wait.' : undefined}
    >
      <input maxlength="60" placeholder="Pinsetter jam" bind:value={reason} />
    </Field>
  </Dialog>
{:else}
  <Dialog
    title="Return lane {floor.lane} to service"
    accept="Return to service"
    onaccept={() => onSelectedLane((lane) => call('lanes.returnToService', { lane }))}
    {onclose}
  >
    <p class="muted">It has been out of service{outage && `: ${outage}`}.</p>
  </Dialog>
{/if}
