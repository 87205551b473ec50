<!-- @component One party's console: a lane, or a league's pair. It lays itself out by the room that it is given. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { ConsoleLane, PlayView } from '../../../../main/features/consoles'
  import KeepSheet from '../keep/KeepSheet.svelte'
  import Bowlers from './Bowlers.svelte'
  import CallDesk from './CallDesk.svelte'
  import Heading from './Heading.svelte'
  import Pads from './Pads.svelte'
  import Panel from './Panel.svelte'
  import { Scoring } from './scoring.svelte'
  import Sheet from './Sheet.svelte'
  import Status from './Status.svelte'
  import Tools from './Tools.svelte'

  let { lane, play, canSave }: { lane: ConsoleLane; play: PlayView; canSave: boolean } = $props()

  const scoring = new Scoring(
    () => play,
    () => lane.lane,
  )
  if (untrack(() => scoring.needsNames)) scoring.panel = 'bowlers'
  // Another phone may have done the typing.
  $effect(() => {
    if (!scoring.needsNames) untrack(() => scoring.leaveWelcome())
  })

  let width = $state(0)
  let height = $state(0)
  const hasTwoPads = $derived(play.sheet.squads.length > 1 && play.sides.length > 1 && width >= 700)
  const isWide = $derived(!hasTwoPads && width >= 560 && width > height * 1.2)
  /** A phone on its side has no height to spare beside the keys. */
  const isLow = $derived(isWide && height < 430)
  const keysShare = $derived(isLow ? 0.7 : isWide ? 0.54 : hasTwoPads || height > 900 ? 0.3 : 0.37)
  const keysHeight = $derived(Math.round(Math.max(194, Math.min(height * keysShare, 400))))
  const close = (): void => void (scoring.panel = null)
</script>

<section
  class={{ wide: isWide }}
  style:--keys-height="{keysHeight}px"
  aria-label="Lane {lane.lane}"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if scoring.question}
    {const { text, yes, settle } = $derived(scoring.question)}
    <Panel title="Is that all right?" onclose={() => settle(false)}>
      <p class="price">{text}</p>
      <button class="action primary" onclick={() => settle(true)}>{yes}</button>
      <button class="action" onclick={() => settle(false)}>No, thanks</button>
    </Panel>
  {/if}
  <div class="rest" hidden={scoring.question !== null}>
    {#if scoring.panel === 'bowlers'}
      <Bowlers {scoring} onclose={close} />
    {:else if scoring.panel === 'call'}
      <CallDesk {scoring} onclose={close} />
    {:else if scoring.panel === 'keep'}
      <Panel title="Your sheet" onclose={close}><KeepSheet squadId={scoring.squadId} /></Panel>
    {:else}
      <div class="play">
        <div class="scores">
          <Heading {lane} {play} onkeep={canSave ? () => (scoring.panel = 'keep') : undefined} />
          <Sheet {scoring} {play} />
          {#if isLow}<Status {scoring} /><Tools {scoring} />{/if}
        </div>
        <div class="controls">
          {#if !isLow}<Status {scoring} />{/if}
          <Pads {scoring} {play} {hasTwoPads} {canSave} />
          {#if !isLow}<Tools {scoring} />{/if}
        </div>
      </div>
    {/if}
  </div>
</section>

<style>
  section,
  .rest,
  .play,
  .scores,
  .controls {
    display: flex;
    flex-direction: column;
    gap: 0.375rem;
    min-width: 0;
    min-height: 0;
  }
  section {
    padding: 0.375rem 0.5rem;
    overflow-y: auto;
    background: var(--page);
  }
  .rest,
  .play,
  .scores {
    flex: 1;
  }
  .rest[hidden] {
    display: none;
  }
  .scores {
    min-height: 7.5rem;
  }
  .controls {
    flex: none;
  }
  .wide .play {
    flex-direction: row;
    gap: 0.75rem;
  }
  .wide .controls {
    justify-content: flex-end;
    width: min(42%, 20rem);
  }
  .price {
    margin: auto 0;
    font-size: 1.75rem;
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }
</style>
