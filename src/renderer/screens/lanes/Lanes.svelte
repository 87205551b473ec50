<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass'
  import Plus from '@lucide/svelte/icons/plus'
  import Search from '@lucide/svelte/icons/search'
  import { onMount } from 'svelte'
  import { centre } from '../../centre.svelte'
  import { isArrow } from '../../keypad/cursor'
  import { navigation, type ScreenParams } from '../../navigation.svelte'
  import Button from '../../ui/Button.svelte'
  import { isTyping, keyName } from '../../ui/keys'
  import { timeOf, weekdayOf } from '../../ui/locale'
  import Screen from '../../ui/Screen.svelte'
  import { onPrintKey } from '../history/print-key.svelte'
  import { checkInSelected } from './check-in'
  import { billSelected, press, printSelected } from './commands'
  import { dialog, dialogKeys } from './dialogs.svelte'
  import { floor } from './floor.svelte'
  import LaneDialogs from './LaneDialogs.svelte'
  import LanePanel from './LanePanel.svelte'
  import SidePanel from './SidePanel.svelte'
  import { houseSummary } from './tile-text'
  import Tiles from './Tiles.svelte'
  import { followClock } from './wall-clock.svelte'

  /** `params.dialog` may be `open`, or `kept` to show one that another screen has set. `params.lane` is selected. */
  let { params }: { params: ScreenParams } = $props()

  const clock = followClock()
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
    if (params.dialog !== 'kept') dialog.open = params.dialog === 'open' ? { kind: 'open' } : null
    if (params.lane) floor.queue.add(() => floor.select(Number(params.lane)))
  })
</script>

<svelte:window {onkeydown} {onclickcapture} />

<Screen
  title={centre.centreName}
  subtitle="{weekdayOf(clock.nowMs)} {timeOf(clock.nowMs)} · {houseSummary(floor.tiles)}"
>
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
