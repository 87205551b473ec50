<!-- @component The deliberate way to change a game that is over. Every change is recorded, and marked on reprints. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2'
  import type { Place, VisitView } from '../../../main/features/lanes'
  import { call, type Answer } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { keyName } from '../../ui/input/keys'
  import { createQueue } from '../../ui/input/queue'
  import Keypad from '../keypad/Keypad.svelte'
  import { hasBalls } from '../scorecard/result'
  import Scorecard from '../scorecard/Scorecard.svelte'
  import { BallKeys, isBallKey } from './ball-keys.svelte'
  import { isArrow } from './cursor'
  import KeysStatus from './KeysStatus.svelte'
  import PickBowler from './PickBowler.svelte'

  let { visitId, gameId, onclose }: { visitId: number; gameId: number; onclose: () => void } = $props()

  let visit = $state.raw<VisitView>()
  let isMovingFrame = $state(false)
  let sheet: HTMLElement
  const game = $derived(visit?.squads.flatMap(({ games }) => games).find(({ id }) => id === gameId))
  const lines = $derived(game?.lines ?? [])

  const keys = new BallKeys({ lines: () => lines.filter(hasBalls) })
  const queue = createQueue()

  function run(work: () => unknown): void {
    queue.add(async () => {
      await work()
      const answer = await call('lanes.visit', { visitId })
      if (keys.accepted(answer)) visit = answer.value
    })
  }

  async function undo(): Promise<void> {
    keys.reset()
    if (lines[0]) await undone(call('lanes.undoCorrection', { lineId: lines[0].id }))
  }

  async function undone(sent: Promise<Answer<string>>): Promise<void> {
    const answer = await sent
    if (keys.isAsked(answer, undone) || !keys.accepted(answer)) return
    keys.remark = { text: `Undone: ${answer.value}`, isRefusal: false }
  }

  function pick(place: Place): unknown {
    const line = lines.find(({ id }) => id === place.lineId)
    if (!line || hasBalls(line)) return keys.pick(place)
    keys.reset()
    keys.refuse(`${line.name} has no balls in this game. Type up, on the sheet, changes a total.`)
  }

  function press(key: string): void {
    sheet.focus()
    run(() => (key === 'Ctrl Z' ? undo() : keys.press(key)))
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    const key = keyName(event)
    const isForDialog = (key === 'Escape' && !keys.cursor) || (key === 'Enter' && event.target !== sheet)
    // A sign-in or the choice of a bowler may be open on top, and then the keys are theirs.
    const isOnTop = event.target instanceof Node && sheet.closest('dialog')?.contains(event.target)
    if (!isOnTop || isForDialog || (event.repeat && !isArrow(key))) return
    if (key === 'M' && keys.cursor) isMovingFrame = true
    else if (isBallKey(key) || key === 'Backspace' || key === 'Ctrl Z') press(key)
    else return
    event.preventDefault()
    event.stopPropagation()
  }

  run(() => undefined)
</script>

<svelte:window {onkeydowncapture} />

<Dialog title="Correct game {game?.number ?? ''} of sheet {visitId}" {onclose} widthRem={80}>
  <div class="layout">
    <div class="stack grow">
      <div
        class="sheet"
        style:--row="{lines.length > 8 ? 2.4 : 3.5}rem"
        tabindex="-1"
        data-autofocus
        bind:this={sheet}
      >
        <Scorecard
          label="Game to correct"
          rows={lines}
          format={visit?.format}
          cursor={keys.cursor}
          onpick={(place) => {
            sheet.focus()
            queue.add(() => pick(place))
          }}
        />
      </div>
      <div class="row">
        <KeysStatus {keys} onkey={press} onmove={lines.length > 1 ? () => (isMovingFrame = true) : undefined}>
          Click a ball or use the arrow keys, then key in what it should be.
        </KeysStatus>
        <Button icon={Undo} key="Ctrl Z" onclick={() => press('Ctrl Z')}>Undo</Button>
      </div>
    </div>
    <aside aria-label="Ball entry">
      {#if keys.review}
        <h3>Before this is changed</h3>
        <p class="warning-box review grow" role="alert">{keys.review.text}</p>
        {const { key } = $derived(keys.review)}
        <Button variant="primary" {key} onclick={() => press(key)}>Make the change</Button>
      {:else if keys.target}
        <Keypad
          target={keys.target}
          marked={keys.marked}
          onkey={press}
          onmark={(pin) => queue.add(() => keys.mark(pin))}
        />
      {:else}
        <p class="muted">A change is saved at once and recorded, and the game is marked † on its sheet.</p>
      {/if}
    </aside>
  </div>
</Dialog>
{#if isMovingFrame}
  <PickBowler
    title="Frame {(keys.cursor?.frame ?? 0) + 1} belongs to"
    lines={lines.filter(({ id }) => id !== keys.cursor?.lineId)}
    onpick={({ id }) => run(() => keys.swapFrame(id))}
    onclose={() => (isMovingFrame = false)}
  />
{/if}

<style>
  .layout {
    display: flex;
    gap: var(--space-4);
  }
  .sheet {
    --cursor: var(--warning);
    flex: 1;
    font-size: calc(var(--row) * 0.18 + 0.35rem);
    outline: 0;
  }
  .review {
    overflow: auto;
    font-weight: 400;
    white-space: pre-line;
  }
  aside {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    width: 16.25rem;
    height: 27rem;
  }
</style>
