<script lang="ts">
  import { untrack } from 'svelte'
  import type { PlaySummary } from '../../../main/features/lanes'
  import { call } from '../../client.svelte'
  import { navigation } from '../../navigation.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import { closeLane, onSelectedLane } from './commands'
  import { floor } from './floor.svelte'
  import GamesField from './GamesField.svelte'

  let { play, onclose }: { play: PlaySummary; onclose: () => void } = $props()

  const draft = $state(untrack(() => ({ party: play.party ?? '', plannedGames: play.plannedGames })))
  const laneCount = $derived(floor.selected.sheet?.visitLanes.length ?? 1)

  function closeAll(): void {
    onclose()
    floor.queue.add(() => closeLane(true))
  }
</script>

<Dialog
  title="Visit on sheet {play.visitId}"
  accept="Save"
  onaccept={() => onSelectedLane((lane) => call('lanes.editVisit', { lane, ...draft }))}
  {onclose}
  widthRem={36}
>
  <div class="columns">
    <Field label="Party name"><input maxlength="60" bind:value={draft.party} /></Field>
    <GamesField bind:value={draft.plannedGames} />
  </div>
  {#snippet actions()}
    <Button onclick={() => navigation.go('paper', { visitId: play.visitId })}>Type up its sheet</Button>
    {#if laneCount > 1}<Button onclick={closeAll}>Close all {laneCount} lanes</Button>{/if}
  {/snippet}
</Dialog>
