<script lang="ts">
  import { call } from '../../../client.svelte'
  import { money } from '../../../parts/billing/till.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Field from '../../../ui/forms/Field.svelte'

  let { leagueId, cents, onclose }: { leagueId: number; cents: number; onclose: () => void } = $props()

  let reason = $state('')
</script>

<Dialog
  title="Void the payout"
  accept="Void it"
  isDestructive
  onaccept={() => call('leagues.voidPrizes', { leagueId, reason })}
  {onclose}
>
  <p>
    For prizes that were recorded by mistake. The till counts {money(cents)} as never paid out, arrears are owed
    again, and the list follows the standings once more.
  </p>
  <Field label="Reason"><input bind:value={reason} maxlength="80" /></Field>
</Dialog>
