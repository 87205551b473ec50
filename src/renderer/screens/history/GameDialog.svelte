<!-- @component What can be done with one bowler's game. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award'
  import Star from '@lucide/svelte/icons/star'
  import Trash from '@lucide/svelte/icons/trash-2'
  import UserMinus from '@lucide/svelte/icons/user-minus'
  import { untrack } from 'svelte'
  import type { LineView } from '../../../main/features/lanes'
  import { attempt } from '../../client.svelte'
  import { navigation } from '../../navigation.svelte'
  import { printCertificate } from '../../sheets/scores/print-history'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { toasts } from '../../ui/toasts.svelte'
  import { deleteGames } from './deleting'

  let { line, onclose }: { line: LineView; onclose: () => void } = $props()
  const { id, name, regularId, state, total } = untrack(() => line)

  const closing = (work: () => unknown) => (): void => {
    onclose()
    work()
  }

  async function release(regularId: number): Promise<void> {
    const games = { regularId, lineIds: [id] }
    if (!(await attempt('regulars.release', games)).ok) return
    toasts.tell(`These games are no longer in ${name}’s statistics.`, {
      label: 'Undo',
      run: () => attempt('regulars.claim', games),
    })
  }
</script>

<Dialog title={state === 'complete' ? `${name}, ${total}` : name} {onclose} widthRem={24}>
  {#if regularId}
    <Button icon={Star} data-autofocus onclick={() => navigation.go('regulars', { regularId })}>
      Statistics
    </Button>
    <Button icon={UserMinus} onclick={closing(() => release(regularId))}>This was someone else</Button>
  {:else}
    <Button
      icon={Star}
      data-autofocus
      onclick={() => navigation.go('regulars', { guest: { name, lineId: id } })}
    >
      Make a regular
    </Button>
  {/if}
  {#if state === 'complete'}
    <Button icon={Award} onclick={closing(() => printCertificate(id))}>Certificate</Button>
  {/if}
  <Button variant="danger" icon={Trash} onclick={closing(() => deleteGames([id], `${name}’s game`))}>
    Delete this game
  </Button>
</Dialog>
