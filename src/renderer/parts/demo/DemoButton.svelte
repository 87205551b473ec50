<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles'
  import { attempt } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'

  let isOpening = $state(false)

  async function open(): Promise<void> {
    isOpening = true
    isOpening = (await attempt('demo.open')).ok
  }
</script>

<Button icon={Sparkles} typed="ask" disabled={isOpening} onclick={open}>
  {isOpening ? 'Setting up the pins…' : 'Look around a demo centre'}
</Button>
