<script lang="ts">
  import { untrack } from 'svelte'
  import type { PlaySummary } from '../../../../main/features/lanes'
  import { call } from '../../../client.svelte'
  import { navigation } from '../../../navigation.svelte'
  import { floor } from '../../../parts/floor/floor.svelte'
  import { usualGameMs } from '../../../parts/floor/lane-list'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import { closeLane, onSelectedLane } from '../commands'
  import Caution from './Caution.svelte'
  import { dialog } from './dialogs.svelte'
  import GamesField from './GamesField.svelte'

  let { play, onclose }: { play: PlaySummary; onclose: () => void } = $props()

  const draft = $state(untrack(() => ({ party: play.party ?? '', plannedGames: play.plannedGames })))
  const lanes = $derived(floor.selected.sheet?.visitLanes ?? [])
  const moreGames = $derived((draft.plannedGames ?? 0) - (play.plannedGames ?? play.gameNumber))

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
  widthRem={40}
>
  <div class="columns">
    <Field label="Party name"><input maxlength="60" bind:value={draft.party} /></Field>
    <GamesField bind:value={draft.plannedGames} />
  </div>
  {#if moreGames > 0}
    <Caution {lanes} untilMs={play.endsAtMs + moreGames * play.headCount * usualGameMs} />
  {/if}
  {#snippet actions()}
    <Button typed="save" onclick={() => (dialog.open = { kind: 'time' })}>Time</Button>
    <Button typed="save" onclick={() => navigation.go('paper', { visitId: play.visitId })}>
      Type up its sheet
    </Button>
    {#if lanes.length > 1}<Button typed="save" onclick={closeAll}>Close all {lanes.length} lanes</Button>{/if}
  {/snippet}
</Dialog>
