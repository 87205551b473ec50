<script lang="ts">
  import { onMount } from 'svelte'
  import type { Regular } from '../../../main/features/regulars'
  import { attempt, call } from '../../client.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'

  let { regular, onclose }: { regular: Regular; onclose: () => void } = $props()

  const listId = $props.id()
  let details = $state<{ phone: string; cardNumber: string; division: string; knownDivisions: string[] }>()

  onMount(async () => {
    const answer = await attempt('regulars.details', { regularId: regular.id })
    if (answer.ok) details = answer.value
    else onclose()
  })
</script>

{#if details}
  {const typed = $derived(details)}
  <Dialog
    title="{regular.name}’s details"
    accept="Save"
    onaccept={() => call('regulars.saveDetails', { ...typed, regularId: regular.id })}
    {onclose}
  >
    <Field label="Phone"><input type="tel" maxlength="30" bind:value={details.phone} /></Field>
    <Field label="Card number" hint="Printed beside a league’s final averages.">
      <input maxlength="30" bind:value={details.cardNumber} />
    </Field>
    <Field label="Division" hint="A league that has a division of this name puts them in it when they join.">
      <input maxlength="30" list={listId} bind:value={details.division} />
    </Field>
    <datalist id={listId}>
      {#each details.knownDivisions as division (division)}<option value={division}></option>{/each}
    </datalist>
  </Dialog>
{/if}
