<script lang="ts">
  import { call } from '../../../client.svelte'
  import type { Named } from '../../../parts/fields/name-list'
  import NameList from '../../../parts/fields/NameList.svelte'
  import { floor } from '../../../parts/floor/floor.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Check from '../../../ui/forms/Check.svelte'
  import Choice from '../../../ui/forms/Choice.svelte'
  import { onSelectedLane } from '../commands'

  let { onclose }: { onclose: () => void } = $props()

  let bowlers = $state.raw<Named[]>([])
  let catchUp = $state(true)
  let bumpers = $state(false)
  const { play } = $derived(floor.selected.tile)

  function onaccept(): void {
    const input = {
      catchUp,
      bowlers: (bowlers.length > 0 ? bowlers : [{ name: '' }]).map((bowler) => ({ ...bowler, bumpers })),
    }
    onSelectedLane((lane) => call('lanes.addBowlers', { lane, ...input }))
  }
</script>

<Dialog title="Add a bowler to lane {floor.lane}" accept="Add" {onaccept} {onclose} widthRem={32}>
  <NameList label="Name" bind:bowlers />
  {#if play?.frameNumber && play.frameNumber > 1 && !play.isGameOver}
    <Choice
      label="Frames so far"
      bind:value={catchUp}
      options={[
        [true, 'Catch up from frame 1'],
        [false, `Start at frame ${play.frameNumber}`],
      ]}
    />
  {/if}
  <Check label="Bumpers" bind:checked={bumpers} />
</Dialog>
