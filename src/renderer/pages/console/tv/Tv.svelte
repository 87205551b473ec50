<script lang="ts">
  import type { ConsoleView } from '../../../../main/features/consoles'
  import QrCode from '../../../parts/consoles/QrCode.svelte'
  import OverheadLane from '../../../parts/scoreboard/OverheadLane.svelte'
  import Scoreboard from '../../../parts/scoreboard/Scoreboard.svelte'
  import { followLogo } from '../link/desk.svelte'
  import Standings from './Standings.svelte'

  let { view }: { view: ConsoleView } = $props()

  const logo = followLogo()
  const lanes = $derived(
    view.lanes.map(({ lane, isOut, play }) => ({
      tile: { lane, play, outage: isOut ? '' : null },
      sheet: play?.sheet ?? null,
      lastBall: play?.lastBall ?? null,
    })),
  )
</script>

{#if lanes.length > 0}
  <Scoreboard {lanes}>
    {#snippet shown(lane, frameCount)}
      {const { play, outage } = $derived(lane.tile)}
      <div class="lane">
        <OverheadLane {lane} {frameCount} centreName={view.centreName} logo={logo.url} teams={play?.teams} />
        {#if play?.link && outage === null}
          <figure>
            <QrCode text={play.link} label="QR code for lane {lane.tile.lane}" />
            <figcaption>Scan to keep score</figcaption>
          </figure>
        {/if}
      </div>
    {/snippet}
  </Scoreboard>
{:else}
  <Standings board={view.board} centreName={view.centreName} logo={logo.url} />
{/if}

<style>
  .lane {
    --page: var(--surface);
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 0;
  }
  figure {
    position: absolute;
    right: 3vh;
    bottom: 3vh;
    width: min(44vh, 52%);
    padding: 1vh 1vh 2vh;
    border-radius: 2vh;
    background: #fff;
    box-shadow: 0 0 0 1.5vh var(--page);
    color: #000;
    font-size: min(3.6vh, 2.2vw);
    font-weight: 700;
    text-align: center;
  }
</style>
