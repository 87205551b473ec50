<script lang="ts">
  import { untrack } from 'svelte'
  import type { TournamentView } from '../../../main/features/tournaments'
  import { call } from '../../client.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'

  let {
    tournamentId,
    tie,
    onclose,
  }: { tournamentId: number; tie: TournamentView['ties'][number]; onclose: () => void } = $props()

  const scores = $state(
    untrack(() => tie.entries.map(({ id, name }) => ({ entryId: id, name, pins: null as number | null }))),
  )

  const onaccept = () =>
    call('tournaments.rollOff', {
      tournamentId,
      scores: scores.map(({ entryId, pins }) => ({ entryId, pins: pins ?? 0 })),
    })
</script>

<Dialog title="Roll-off" accept="Record" {onaccept} {onclose}>
  <p class="muted">
    One ball, two frames or a game, as your rules have it, with any handicap added. It counts in no average.
  </p>
  {#each scores as score (score.entryId)}
    <Field label={score.name}>
      <input type="number" required min="0" max="9999" bind:value={score.pins} />
    </Field>
  {/each}
</Dialog>
