<script lang="ts" module>
  export type ProfileDialog = 'games' | 'details' | 'rename' | 'merge' | 'erase'
</script>

<script lang="ts">
  import { untrack } from 'svelte'
  import type { Regular } from '../../../main/features/regulars'
  import { attempt, call, live, type Answer } from '../../client.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import { toasts } from '../../ui/toasts.svelte'
  import DetailsDialog from './DetailsDialog.svelte'
  import EraseDialog from './EraseDialog.svelte'
  import GuestGames from './GuestGames.svelte'
  import RegularList from './RegularList.svelte'

  interface Props {
    kind: ProfileDialog
    regular: Regular
    onerased: () => void
    onclose: () => void
  }

  let { kind, regular, onerased, onclose }: Props = $props()
  const { id: regularId, name } = untrack(() => regular)

  let newName = $state(name)
  let lineIds = $state.raw<number[]>([])
  let text = $state('')
  let duplicateId = $state<number | null>(null)

  const list = live(() => call('regulars.list', { text }))
  const others = $derived(list.value?.regulars.filter(({ id }) => id !== regularId) ?? [])

  const refusal = (message: string): Answer => ({ ok: false, code: 'bad-input', message })

  async function merge(): Promise<Answer> {
    const duplicate = others.find(({ id }) => id === duplicateId)
    if (!duplicate) return refusal('Choose the duplicate from the list.')
    const answer = await call('regulars.merge', { keepId: regularId, duplicateId: duplicate.id })
    const undo = { label: 'Undo', run: () => attempt('regulars.undoMerge', { regularId }) }
    if (answer.ok) toasts.tell(`Merged ${duplicate.name} into ${name}.`, undo)
    return answer
  }
</script>

{#if kind === 'games'}
  <Dialog
    title="Add past games to {name}"
    accept="Add the games"
    onaccept={() => call('regulars.claim', { regularId, lineIds })}
    {onclose}
    widthRem={40}
  >
    <GuestGames {name} bind:lineIds />
  </Dialog>
{:else if kind === 'details'}
  <DetailsDialog {regular} {onclose} />
{:else if kind === 'rename'}
  <Dialog
    title="Rename {name}"
    accept="Rename"
    onaccept={() => call('regulars.rename', { regularId, name: newName })}
    {onclose}
  >
    <Field label="Name" hint="Their past games take the new name too.">
      <input required maxlength="60" bind:value={newName} />
    </Field>
  </Dialog>
{:else if kind === 'merge'}
  <Dialog title="Merge a duplicate into {name}" accept="Merge" onaccept={merge} {onclose} widthRem={30}>
    <p>The duplicate’s games and league places become {name}’s. This can be undone.</p>
    <div class="others">
      <RegularList label="Find the duplicate" regulars={others} bind:text bind:selectedId={duplicateId} />
    </div>
  </Dialog>
{:else}
  <EraseDialog {regular} {onerased} {onclose} />
{/if}

<style>
  .others {
    display: flex;
    flex-direction: column;
    height: 18rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
