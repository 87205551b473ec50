<script lang="ts">
  import Wrench from '@lucide/svelte/icons/wrench'
  import { call } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import { toasts } from '../../ui/toasts.svelte'
  import { replacing } from './restored'

  interface Props {
    /** It is the way forward, so it stands out and takes the focus. */
    isSuggested?: boolean
    onrefused?: (message: string) => void
  }

  let { isSuggested = false, onrefused = toasts.warn }: Props = $props()

  let isRepairing = $state(false)

  async function repair(): Promise<void> {
    if (isRepairing) return
    isRepairing = true
    const answer = await replacing('The history is repaired, and the damaged file is kept.', () =>
      call('backups.repair'),
    )
    isRepairing = false
    if (!answer.ok) onrefused(answer.message)
  }
</script>

<Button variant={isSuggested ? 'primary' : undefined} icon={Wrench} autofocus={isSuggested} onclick={repair}>
  {isRepairing ? 'Repairing…' : 'Repair the history'}
</Button>
