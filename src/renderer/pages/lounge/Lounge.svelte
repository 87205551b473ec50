<script lang="ts">
  import House from '@lucide/svelte/icons/house'
  import Volume from '@lucide/svelte/icons/volume-2'
  import VolumeOff from '@lucide/svelte/icons/volume-x'
  import { call, live } from '../../client.svelte'
  import Key from '../../ui/Key.svelte'
  import ToastList from '../../ui/ToastList.svelte'
  import Arcade from './arcade/Arcade.svelte'
  import FrontPage from './FrontPage.svelte'
  import { speaker } from './sound.svelte'
  import TicTacToe from './tic-tac-toe/TicTacToe.svelte'
  import WaitingStrip from './WaitingStrip.svelte'

  const titles = { front: 'The lounge', arcade: 'Arcade bowling', 'tic-tac-toe': 'Tic-tac-toe' }

  const lobby = live(() => call('lounge.lobby'), ['lounge.waitingChanged'])
  let page = $state<keyof typeof titles>('front')
  let activeMs = 0

  $effect(() => {
    if (page === 'front') void call('lounge.signOut')
  })

  $effect(() => {
    const ticking = setInterval(() => {
      lobby.refresh()
      if (lobby.value && performance.now() - activeMs >= lobby.value.idleMs) page = 'front'
    }, 10_000)
    return () => clearInterval(ticking)
  })

  function onpointerdowncapture(): void {
    activeMs = performance.now()
    void call('lounge.borrowKeys')
  }

  function onkeydowncapture({ key }: KeyboardEvent): void {
    activeMs = performance.now()
    if (key === 'Escape') page = 'front'
  }
</script>

<svelte:window
  {onpointerdowncapture}
  {onkeydowncapture}
  onfocus={lobby.refresh}
  oncontextmenu={(event) => event.preventDefault()}
/>

<div class={['lounge', { 'touch-only': !lobby.value?.mayUseKeys }]}>
  <header class="row">
    <h1 class="grow">{titles[page]}</h1>
    {#if page !== 'front'}
      <button class="big" onclick={() => (page = 'front')}>
        <House size="1.25em" />Leave<Key key="Esc" />
      </button>
    {/if}
    <button
      class="big"
      aria-label="Sound"
      aria-pressed={speaker.isOn}
      onclick={() => (speaker.isOn = !speaker.isOn)}
    >
      {#if speaker.isOn}<Volume size="1.25em" />{:else}<VolumeOff size="1.25em" />{/if}
    </button>
  </header>
  <main>
    {#if page === 'arcade'}<Arcade />
    {:else if page === 'tic-tac-toe'}<TicTacToe />
    {:else}<FrontPage onchoose={(game) => (page = game)} />{/if}
  </main>
  {#if lobby.value?.waiting.length}<WaitingStrip {...lobby.value} />{/if}
</div>
<ToastList />

<style>
  .lounge {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    height: 100vh;
    padding: var(--space-3) 1.25rem var(--space-4);
  }
  header {
    --control: 2.75rem;
  }
  h1 {
    font-size: 1.75rem;
    text-shadow: 0 0 1rem var(--bowler-1);
  }
  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
</style>
