<!-- @component In place of the keypad, on a lane that keeps its own score with a pencil. -->
<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard'
  import { call } from '../../client.svelte'
  import { navigation } from '../../navigation.svelte'
  import Button from '../../ui/Button.svelte'
  import { onSelectedLane } from './commands'

  let { visitId }: { visitId: number } = $props()
</script>

<h2>On paper: sheet {visitId}</h2>
<p class="muted grow">They keep their own score. Type it up when the sheet comes back, today or later.</p>
<Button variant="primary" icon={Keyboard} onclick={() => navigation.go('paper', { visitId })}>
  Type up the sheet
</Button>
<Button onclick={() => onSelectedLane((lane) => call('lanes.scoreLive', { lane }))}>
  Score it live instead
</Button>
