<script lang="ts">
  import { untrack } from 'svelte'
  import { shortDay } from '../../../shared/time'
  import { call, live, type Answer } from '../../client.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import GuestGames from './GuestGames.svelte'

  interface Props {
    name: string
    /** A game that is known to be theirs. */
    lineId?: number
    onadded: (regularId: number) => void
    onclose: () => void
  }

  let { name: givenName, lineId, onadded, onclose }: Props = $props()

  let name = $state(untrack(() => givenName))
  let lineIds = $state.raw(untrack(() => (lineId ? [lineId] : [])))
  let chosenId = $state(0)

  const alike = live(() => call('regulars.suggest', { text: name }))
  const existing = $derived(alike.value?.find(({ id }) => id === chosenId))

  async function onaccept(): Promise<Answer> {
    const regularId = existing?.id
    const answer = await (regularId
      ? call('regulars.claim', { regularId, lineIds })
      : call('regulars.create', { name, lineIds }))
    if (answer.ok) onadded(regularId ?? Number(answer.value))
    return answer
  }
</script>

<Dialog
  title="New regular"
  accept={existing ? 'Add the games' : 'Add regular'}
  {onaccept}
  {onclose}
  widthRem={40}
>
  <div class="columns">
    <Field label="Name"><input required maxlength="60" bind:value={name} /></Field>
    {#if alike.value?.length}
      <Field label="Already a regular?">
        <select bind:value={() => existing?.id ?? 0, (id) => (chosenId = id)}>
          <option value={0}>No, someone new</option>
          {#each alike.value as regular (regular.id)}
            <option value={regular.id}>
              {regular.name}{regular.lastDay ? `, last bowled ${shortDay(regular.lastDay)}` : ''}
            </option>
          {/each}
        </select>
      </Field>
    {/if}
  </div>
  <GuestGames name={givenName || name} bind:lineIds />
</Dialog>
