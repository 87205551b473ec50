<!-- @component Turns a refusal for want of rights into a dialog. It takes no room on the screen. -->
<script lang="ts">
  import { whenRefused } from '../../../client.svelte'
  import { navigation } from '../../../navigation.svelte'
  import { floor } from '../../../parts/floor/floor.svelte'
  import { staff } from '../../../parts/staff/staff.svelte'
  import { toasts } from '../../../ui/toasts.svelte'
  import StaffDialogs from './StaffDialogs.svelte'

  /** Then a dialog would swallow balls, or hold up those that are queued behind the refused call. */
  const keysMayBeBalls = (): boolean =>
    navigation.current.id === 'lanes' && (floor.queue.isRunning() || !document.querySelector('dialog[open]'))

  function remedy(kind: 'sign-in' | 'approve', offer: string, label: string): () => Promise<boolean> {
    return async () => {
      if (!keysMayBeBalls()) return staff.ask(kind)
      const run = async () => (await staff.ask(kind)) && toasts.tell('Now do it again.')
      toasts.tell(offer, { label, run })
      return false
    }
  }

  whenRefused('sign-in', remedy('sign-in', 'Nobody is signed in. Balls can still be keyed in.', 'Sign in'))
  whenRefused('needs-manager', remedy('approve', 'A manager can approve that here.', 'Approve'))

  $effect(() => staff.follow())

  // Captured, so that it works from inside a dialog too.
  function onkeydowncapture(event: KeyboardEvent): void {
    if (!event.altKey || event.ctrlKey || event.code !== 'KeyS' || staff.prompt) return
    event.preventDefault()
    staff.open()
  }
</script>

<svelte:window {onkeydowncapture} />

{#if staff.prompt}
  {#key staff.prompt}<StaffDialogs prompt={staff.prompt} />{/key}
{/if}
