<script lang="ts">
  import type { Cause } from '../../../../shared/stop-causes'
  import { call } from '../../../client.svelte'
  import { floor } from '../../../parts/floor/floor.svelte'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import { onSelectedLane } from '../commands'
  import { dialog } from '../dialogs/dialogs.svelte'
  import CauseField from './CauseField.svelte'

  let { onclose }: { onclose: () => void } = $props()

  let note = $state('')
  let cause = $state<Cause>('other')
  let fix = $state('')
  const { outage, play } = $derived(floor.selected.tile)
</script>

{#snippet logButton()}
  <Button typed="ask" onclick={() => (dialog.open = { kind: 'log' })}>Lane log</Button>
{/snippet}

{#if outage === null}
  <Dialog
    title="Take lane {floor.lane} out of service"
    accept="Take out of service"
    onaccept={() => onSelectedLane((lane) => call('laneLog.record', { lane, cause, note, isStillOut: true }))}
    {onclose}
    widthRem={40}
  >
    <Field
      label="Reason"
      hint={play ? 'The party keeps its game. Press T to transfer them, or let them wait.' : undefined}
    >
      <input maxlength="60" placeholder="Pinsetter jam" bind:value={note} />
    </Field>
    <CauseField bind:value={cause} />
    {#snippet actions()}
      <Button typed="ask" onclick={() => (dialog.open = { kind: 'stop' })}>Only log a stop</Button>
      {@render logButton()}
    {/snippet}
  </Dialog>
{:else}
  <Dialog
    title="Return lane {floor.lane} to service"
    accept="Return to service"
    onaccept={() => onSelectedLane((lane) => call('laneLog.mended', { lane, fix }))}
    {onclose}
    widthRem={32}
  >
    <p class="muted">It has been out of service{outage && `: ${outage}`}.</p>
    <Field label="What fixed it"><input maxlength="200" placeholder="Optional" bind:value={fix} /></Field>
    {#snippet actions()}{@render logButton()}{/snippet}
  </Dialog>
{/if}
