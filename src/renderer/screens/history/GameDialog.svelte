<!-- @component What can be done with one bowler's game. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Star from '@lucide/svelte/icons/star'
  import Trash from '@lucide/svelte/icons/trash-2'
  import UserMinus from '@lucide/svelte/icons/user-minus'
  import { untrack } from 'svelte'
  import type { LineView } from '../../../main/features/lanes'
  import { attempt, call, type Answer } from '../../client.svelte'
  import { navigation } from '../../navigation.svelte'
  import type { Naming } from '../../parts/fields/NameDialog.svelte'
  import { printCertificate } from '../../sheets/scores/print-history'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { toasts } from '../../ui/toasts.svelte'
  import { deleteGames } from './deleting'

  interface Props {
    line: LineView
    isImported: boolean
    /** Asks for a name, in this dialog's place. */
    onname: (naming: Naming) => void
    onclose: () => void
  }

  let { line, isImported, onname, onclose }: Props = $props()
  const { id, name, regularId, state, total } = untrack(() => line)

  const closing = (work: () => unknown) => (): void => {
    onclose()
    work()
  }

  async function release(regularId: number, guest: string): Promise<Answer> {
    const games = { regularId, lineIds: [id] }
    const answer = await call('regulars.release', { ...games, name: guest })
    const undo = { label: 'Undo', run: () => attempt('regulars.claim', games) }
    if (answer.ok) toasts.tell(`These games are no longer ${name}’s.`, undo)
    return answer
  }

  const someoneElse = (regularId: number): void =>
    onname({
      title: 'Who bowled these games?',
      name: '',
      hint: `${name}’s games on this sheet go to a guest of this name. Leave it blank if nobody knows.`,
      save: (guest) => release(regularId, guest),
    })

  const rename = (): void =>
    onname({
      title: `Rename ${name}`,
      name,
      hint: 'All their games on this sheet take the new name.',
      save: (name) => call('lanes.editBowler', { lineId: id, name }),
    })
</script>

<Dialog title={state === 'complete' ? `${name}, ${total}` : name} {onclose} widthRem={24}>
  {#if regularId}
    <Button icon={Star} data-autofocus onclick={() => navigation.go('regulars', { regularId })}>
      Statistics
    </Button>
    <Button icon={UserMinus} onclick={closing(() => someoneElse(regularId))}>This was someone else</Button>
  {:else}
    <Button
      icon={Star}
      data-autofocus
      onclick={() => navigation.go('regulars', { guest: { name, lineId: id } })}
    >
      Make a regular
    </Button>
    {#if !isImported}<Button icon={Pencil} onclick={closing(rename)}>Rename</Button>{/if}
  {/if}
  {#if state === 'complete'}
    <Button icon={Award} onclick={closing(() => printCertificate(id))}>Certificate</Button>
  {/if}
  <Button variant="danger" icon={Trash} onclick={closing(() => deleteGames([id], `${name}’s game`))}>
    Delete this game
  </Button>
</Dialog>
