<script lang="ts">
  import Gamepad from '@lucide/svelte/icons/gamepad-2'
  import { attempt, call, live } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import Screen from '../../ui/Screen.svelte'
  import HighScores from './HighScores.svelte'
  import Players from './Players.svelte'

  const isOpen = live(() => call('lounge.isOpen'))

  async function toggle(): Promise<void> {
    await attempt(isOpen.value ? 'lounge.close' : 'lounge.open')
    isOpen.refresh()
  }
</script>

<!-- The window can also be closed from its own title bar. -->
<svelte:window onfocus={isOpen.refresh} />

<Screen title="Lounge" subtitle="Arcade bowling and tic-tac-toe for guests who are waiting">
  <section class="card row">
    <span class="muted"><Gamepad size="2.25rem" strokeWidth={1.5} /></span>
    <div class="grow">
      <h2>The lounge is {isOpen.value ? 'open' : 'closed'}</h2>
      <p class="muted">
        It fills a spare display, or opens as a window. While any lane is busy it is played by touch or mouse,
        and the keyboard stays with the desk.
      </p>
    </div>
    <Button variant={isOpen.value ? 'plain' : 'primary'} onclick={toggle}>
      {isOpen.value ? 'Close' : 'Open'} the lounge
    </Button>
  </section>
  <div class="lists"><HighScores /><Players /></div>
</Screen>

<style>
  section {
    gap: var(--space-4);
    padding: 1.25rem;
  }
  .lists {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 2fr 3fr;
    gap: 0.625rem;
    min-height: 0;
  }
  .lists > :global(section) {
    padding: 1.25rem;
    overflow: auto;
  }
  .lists :global(table.list td:last-child) {
    padding-block: 0;
  }
</style>
