<script lang="ts">
  import type { TournamentView } from '../../../main/features/tournaments'
  import { call } from '../../client.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import EntriesField from './EntriesField.svelte'
  import { EntryDraft } from './entry-draft.svelte'

  let { own, onclose }: { own: TournamentView; onclose: () => void } = $props()

  let draft = $state.raw(new EntryDraft())
  const { format, handicapped } = $derived(own.plan.rules)

  const onaccept = async () =>
    call('tournaments.enter', { tournamentId: own.id, entries: await draft.input(format) })
</script>

<Dialog title="Add entries" accept="Add" {onaccept} {onclose} widthRem={48}>
  <EntriesField bind:draft {format} {handicapped} />
  <p class="muted">They take the emptiest lanes, and nobody else is moved.</p>
</Dialog>
