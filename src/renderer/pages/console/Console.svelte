<script lang="ts">
  import QrIcon from '@lucide/svelte/icons/qr-code'
  import WifiOff from '@lucide/svelte/icons/wifi-off'
  import Idle from './Idle.svelte'
  import KeepSheet from './keep/KeepSheet.svelte'
  import Station from './lane/Station.svelte'
  import { desk } from './link/desk.svelte'
  import Message from './Message.svelte'
  import Tv from './tv/Tv.svelte'

  const { view, ended, pairingCode, isOnline } = $derived(desk.state)

  /** The two lanes of a league's pair are one station, with a keypad for each. */
  const stations = $derived(
    (view?.lanes ?? []).filter(
      ({ play }, index, all) =>
        index === 0 || !play || play.sides[0]?.squadId !== all[0]?.play?.sides[0]?.squadId,
    ),
  )

  let isSlow = $state(false)
  $effect(() => {
    const timer = setTimeout(() => (isSlow = !isOnline), isOnline ? 0 : 1500)
    return () => clearTimeout(timer)
  })
</script>

<main>
  {#if ended}
    <Message icon={QrIcon} title="Please ask at the desk">
      <p>{ended.replace(/ Please ask at the desk\.$/, '')}</p>
    </Message>
  {:else if view?.kind === 'tv'}
    <Tv {view} />
  {:else if view?.squadId && stations.length === 0}
    <div class="station left">
      <header>
        <h1>Thanks for bowling!</h1>
        <p class="muted">You can save your sheet until closing time.</p>
      </header>
      <KeepSheet squadId={view.squadId} />
    </div>
  {:else if view}
    <div class="stations">
      {#each stations as lane (lane.play?.sides[0]?.squadId ?? -lane.lane)}
        {#if lane.play}
          <Station {lane} play={lane.play} canSave={view.kind === 'phone'} />
        {:else}
          <Idle {lane} centreName={view.centreName} />
        {/if}
      {:else}
        <Message icon={QrIcon} title="See the desk"><p>This tablet has no lane.</p></Message>
      {/each}
    </div>
  {:else if pairingCode}
    <Message icon={QrIcon} title="Here to bowl?">
      <p>Scan your lane’s code, or ask at the desk.</p>
      <section class="card" aria-label="Pairing code">
        <p>To make this a lane’s tablet or a TV, type this at the desk:</p>
        <strong>{pairingCode.slice(0, 3)} {pairingCode.slice(3)}</strong>
        <p>Settings → Lane consoles → Pair a tablet or TV</p>
      </section>
    </Message>
  {:else if isSlow}
    <Message icon={WifiOff} title="Looking for the desk…">
      <p>Check that you are on the centre’s Wi-Fi. This page keeps trying.</p>
    </Message>
  {/if}
  {#if view && isSlow}
    <p class="offline" role="alert"><WifiOff size="1.1em" /> No connection to the desk. Trying again…</p>
  {/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 0 env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
  }
  .stations {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(0, 1fr);
    gap: 2px;
    min-height: 0;
    background: var(--line);
  }
  @media (orientation: landscape) {
    .stations {
      grid-auto-flow: column;
    }
  }
  .left {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 1rem;
    width: 100%;
    max-width: 40rem;
    min-height: 0;
    margin: 0 auto;
    padding: 1.5rem 0.75rem 0.75rem;
  }
  header {
    text-align: center;
  }
  h1 {
    font-size: 1.75rem;
  }
  section {
    margin-top: 2em;
    padding: 1.25em 1.5em;
    font-size: 0.85em;
  }
  strong {
    display: block;
    color: var(--accent);
    font-size: 3.4em;
    font-variant-numeric: tabular-nums;
    letter-spacing: 0.04em;
    white-space: nowrap;
  }
  .offline {
    display: flex;
    align-items: center;
    justify-content: center;
    order: -1;
    gap: 0.5em;
    padding: 0.4em;
    background: var(--warning);
    color: var(--page);
    font-size: max(0.875rem, 1.4vw);
    font-weight: 600;
  }
</style>
