<script lang="ts">
  import { centre } from '../../centre.svelte'
  import { call } from '../../client.svelte'
  import { optionalScreens } from '../../navigation.svelte'
  import { till } from '../../parts/billing/till.svelte'
  import Check from '../../ui/forms/Check.svelte'
  import Form from '../../ui/forms/Form.svelte'

  const screens = optionalScreens().filter(({ id }) => id !== 'till' || till.rates)
  const draft = $state({
    putAwayScreens: [...centre.putAwayScreens],
    putAwayFormats: [...centre.putAwayFormats],
  })

  function use<Id>(putAway: Id[], id: Id, isUsed: boolean): void {
    if (isUsed) putAway.splice(putAway.indexOf(id), 1)
    else putAway.push(id)
  }

  async function onsave() {
    const answer = await call('settings.save', draft)
    if (answer.ok && draft.putAwayScreens.includes('lounge')) await call('lounge.close')
    return answer
  }
</script>

{#snippet choices(legend: string, putAway: string[], all: readonly (readonly [id: string, label: string])[])}
  <fieldset>
    <legend><h3>{legend}</h3></legend>
    {#each all as [id, label] (id)}
      <Check {label} bind:checked={() => !putAway.includes(id), (isUsed) => use(putAway, id, isUsed)} />
    {/each}
  </fieldset>
{/snippet}

<Form {draft} {onsave} saved="Settings saved.">
  <p class="muted">
    Untick what this house does not use. Nothing is deleted, and a tick brings it back as it was.
  </p>
  <div class="columns">
    {@render choices(
      'Screens in the side bar',
      draft.putAwayScreens,
      screens.map(({ id, title }) => [id, title]),
    )}
    {@render choices(
      'Formats for a new game',
      draft.putAwayFormats,
      centre.formats.map(({ id, name }) => [id, name]),
    )}
  </div>
</Form>
