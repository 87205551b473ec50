<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass'
  import Plus from '@lucide/svelte/icons/plus'
  import Search from '@lucide/svelte/icons/search'
  import { onMount } from 'svelte'
  import { instantText, timeOf } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { navigation, type ScreenParams } from '../../navigation.svelte'
  import { isArrow } from '../../parts/ball-entry/cursor'
  import { floor } from '../../parts/floor/floor.svelte'
  import { houseSummary } from '../../parts/floor/tile-text'
  import { followClock } from '../../parts/floor/wall-clock.svelte'
  import { onPrintKey } from '../../parts/print-key.svelte'
  import Button from '../../ui/Button.svelte'
  import { isTyping, keyName } from '../../ui/input/keys'
  import Screen from '../../ui/Screen.svelte'
  import { checkInDialog, checkInSelected } from './check-in'
  import { billSelected, press, printSelected } from './commands'
  import { dialog, dialogKeys } from './dialogs/dialogs.svelte'
  import LaneDialogs from './dialogs/LaneDialogs.svelte'
  import LanePanel from './LanePanel.svelte'
  import SidePanel from './SidePanel.svelte'
  import Tiles from './Tiles.svelte'

  let { params }: { params: ScreenParams<'lanes'> } = $props()

  const clock = followClock()
  const now = $derived(
    `${instantText(centre, clock.nowMs, { weekday: 'long' })} ${timeOf(centre, clock.nowMs)}`,
  )
  let work: HTMLElement

  function onkeydown(event: KeyboardEvent): void {
    const key = keyName(event)
    const pressesButton = key === 'Enter' && event.target instanceof HTMLButtonElement
    if (isTyping(event) || pressesButton || document.querySelector('dialog[open]')) return
    if (event.repeat && !isArrow(key)) return
    if (key === 'P') billSelected()
    else if (key === 'I') checkInSelected()
    else if (dialogKeys[key]) dialog.open = dialogKeys[key]
    else if (!press(key)) return
    event.preventDefault()
    // Off a button that Tab had reached, so that a later Enter cannot press it.
    if (event.target instanceof HTMLButtonElement) work.focus()
  }

  /** After a click the keys belong to the sheet again, so that Enter cannot press the button twice. */
  function onclickcapture({ detail, target }: MouseEvent): void {
    if (detail > 0 && target instanceof Element && !target.closest('dialog, input, select')) work.focus()
  }

  onPrintKey(printSelected)
  onMount(() => {
    work.focus()
    const { lane, opens, checkIn } = params
    dialog.open = checkIn ? checkInDialog(checkIn) : opens ? { kind: 'open' } : null
    if (lane) floor.queue.add(() => floor.select(lane))
  })
</script>

<svelte:window {onkeydown} {onclickcapture} />

<Screen title={centre.centreName} subtitle="{now} · {houseSummary(floor.tiles)}">
  {#snippet actions()}
    <Button icon={Hourglass} key="W" onclick={() => (dialog.open = { kind: 'waiting' })}>
      Waiting list{#if floor.waiting.length > 0}<span class="count">{floor.waiting.length}</span>{/if}
    </Button>
    <Button icon={Search} key="Ctrl F" onclick={() => navigation.go('history')}>Find a game</Button>
    <Button icon={Plus} key="O" variant="primary" onclick={() => (dialog.open = { kind: 'open' })}>
      Open a lane
    </Button>
  {/snippet}
  <Tiles />
  <div class="work" tabindex="-1" bind:this={work}>
    <LanePanel />
    {#if floor.selected.sheet}<SidePanel sheet={floor.selected.sheet} />{/if}
  </div>
</Screen>
<LaneDialogs />

<style>
  .count {
    padding: 0 0.4rem;
    border-radius: 1rem;
    background: var(--warning);
    color: var(--surface);
  }
  .work {
    display: flex;
    flex: 1;
    gap: 0.625rem;
    min-height: 0;
    outline: 0;
  }
</style>
