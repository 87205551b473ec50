<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down'
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import { untrack } from 'svelte'
  import type { LineView } from '../../../../main/features/lanes'
  import { call, type Answer } from '../../../client.svelte'
  import BakerOrder from '../../../parts/baker/BakerOrder.svelte'
  import FormatField from '../../../parts/fields/FormatField.svelte'
  import { floor } from '../../../parts/floor/floor.svelte'
  import { partyTitle } from '../../../parts/floor/tile-text'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Check from '../../../ui/forms/Check.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import { onSelectedLane } from '../commands'
  import LaneNumberDialog from './LaneNumberDialog.svelte'

  let { line, onclose }: { line: LineView; onclose: () => void } = $props()

  const { id: lineId, name, bumpers, handicap, format } = untrack(() => line)
  const draft = $state({ name, bumpers, format, handicap: handicap || null })
  let order = $state.raw(untrack(() => line.baker))
  let isMoving = $state(false)

  const among = $derived(floor.selected.sheet?.bowlerFormats ?? [])
  const place = $derived(floor.lines.findIndex(({ id }) => id === lineId))

  function leaveBy(work: () => Promise<Answer>): void {
    onclose()
    onSelectedLane(work)
  }

  function joiningNote(lane: number): string {
    const other = floor.tiles[lane - 1]?.play
    const isStrangers = other && other.visitId !== floor.selected.tile.play?.visitId
    return isStrangers ? `${name} joins ${partyTitle(other)}.` : ''
  }

  const reorder = (by: -1 | 1): void => onSelectedLane(() => call('lanes.reorder', { lineId, by }))

  function onaccept(): void {
    const input = {
      lineId,
      ...draft,
      handicap: draft.handicap ?? 0,
      ...(order && order !== line.baker && { baker: [...order] }),
    }
    onSelectedLane(() => call('lanes.editBowler', input))
  }
</script>

{#if isMoving}
  <LaneNumberDialog
    title="Move {name} to lane"
    accept="Move"
    note={joiningNote}
    onlane={(to) => onSelectedLane(() => call('lanes.moveBowler', { lineId, to }))}
    {onclose}
  />
{:else}
  <Dialog title={name} accept="Save" {onaccept} {onclose} widthRem={36}>
    <Field label="Name"><input required maxlength="60" bind:value={draft.name} /></Field>
    {#if order}<BakerOrder bind:order />{/if}
    <div class="columns">
      <Field label="Handicap a game">
        <input type="number" min="-100" max="300" placeholder="None" bind:value={draft.handicap} />
      </Field>
      {#if among.length > 1}<FormatField bind:value={draft.format} {among} />{/if}
    </div>
    <div class="row">
      <Check label="Bumpers" bind:checked={draft.bumpers} />
      <p class="muted grow">Bowls {place + 1} of {floor.lines.length}</p>
      <Button repeats icon={ArrowUp} onclick={() => reorder(-1)}>Earlier</Button>
      <Button repeats icon={ArrowDown} onclick={() => reorder(1)}>Later</Button>
    </div>
    {#snippet actions()}
      <Button typed="save" onclick={() => (isMoving = true)}>Move to a lane</Button>
      {#if line.presence !== 'here'}
        <Button typed="save" onclick={() => leaveBy(() => call('lanes.choose', { lineId }))}>
          Bring back
        </Button>
      {/if}
      {#if line.presence !== 'left'}
        <Button
          variant="danger"
          typed="save"
          onclick={() => leaveBy(() => call('lanes.removeBowler', { lineId }))}
        >
          Remove
        </Button>
      {/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    text-align: right;
  }
</style>
