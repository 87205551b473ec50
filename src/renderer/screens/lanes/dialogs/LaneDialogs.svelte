<script lang="ts">
  import { call, type InputOf } from '../../../client.svelte'
  import PickBowler from '../../../parts/ball-entry/PickBowler.svelte'
  import BillDialog from '../../../parts/billing/BillDialog.svelte'
  import GamesBowled from '../../../parts/billing/GamesBowled.svelte'
  import { floor } from '../../../parts/floor/floor.svelte'
  import { partyTitle } from '../../../parts/floor/tile-text'
  import { printReceipt } from '../../../sheets/billing/receipt'
  import { closeCounted, press, onSelectedLane } from '../commands'
  import ConsoleDialog from '../consoles/ConsoleDialog.svelte'
  import OutageDialog from '../log/OutageDialog.svelte'
  import StopDialog from '../log/StopDialog.svelte'
  import AddBowlerDialog from './AddBowlerDialog.svelte'
  import BowlerDialog from './BowlerDialog.svelte'
  import { dialog } from './dialogs.svelte'
  import LaneNumberDialog from './LaneNumberDialog.svelte'
  import OpenDialog from './OpenDialog.svelte'
  import ResultsDialog from './ResultsDialog.svelte'
  import TimeDialog from './TimeDialog.svelte'
  import VisitDialog from './VisitDialog.svelte'
  import WaitingDialog from './WaitingDialog.svelte'

  const { open } = $derived(dialog)
  const { play } = $derived(floor.selected.tile)
  const { cursor } = $derived(floor.keys)

  const onclose = (): void => void (dialog.open = null)

  function transfer(to: number): void {
    floor.queue.add(async () => {
      const answer = await call('lanes.transfer', { from: floor.lane, to })
      if (answer.ok) await floor.select(to)
      else floor.abandon(answer.message)
    })
  }

  const logStop = (stop: Omit<InputOf<'laneLog.record'>, 'lane'>): void =>
    onSelectedLane(async (lane) => {
      const answer = await call('laneLog.record', { ...stop, lane })
      if (answer.ok) floor.keys.remark = { text: 'The stop is in the log, which G shows.', isRefusal: false }
      return answer
    })

  function transferNote(lane: number): string {
    const other = floor.tiles[lane - 1]?.play
    return other && lane !== floor.lane ? `They swap lanes with ${partyTitle(other)}.` : ''
  }

  // These need a party on the lane. They give way if there is none once the keys before them have landed.
  $effect(() => {
    const opened = open
    if (!opened || ['open', 'go-to', 'outage', 'stop', 'log', 'waiting', 'bill'].includes(opened.kind)) return
    floor.queue.add(async () => {
      const { lastBall } = floor.selected
      // With no cursor, the frame to move is the one that was just keyed.
      if (opened.kind === 'move-frame' && !floor.keys.cursor && lastBall)
        await floor.keys.pick({ lineId: lastBall.lineId, frame: lastBall.frame, position: 0 })
      const missing = !floor.selected.sheet
        ? `Lane ${floor.lane} is not open. Press O to open a lane.`
        : opened.kind === 'move-frame' &&
          !floor.keys.cursor &&
          'Put the cursor on the frame first: click it, or use the arrow keys.'
      if (!missing || dialog.open !== opened) return
      onclose()
      floor.keys.refuse(missing)
    })
  })
</script>

{#if open?.kind === 'open'}
  <OpenDialog draft={open.draft} headCount={open.headCount} refusal={open.refusal} {onclose} />
{:else if open?.kind === 'waiting'}
  <WaitingDialog {onclose} />
{:else if open?.kind === 'bill'}
  <BillDialog visitId={open.visitId} onreceipt={printReceipt} {onclose} />
{:else if open?.kind === 'console'}
  <ConsoleDialog {onclose} />
{:else if open?.kind === 'time'}
  <TimeDialog {onclose} />
{:else if open?.kind === 'go-to'}
  <LaneNumberDialog
    title="Go to lane"
    accept="Go"
    onlane={(lane) => floor.queue.add(() => floor.select(lane))}
    {onclose}
  />
{:else if open?.kind === 'outage'}
  <OutageDialog {onclose} />
{:else if open?.kind === 'stop'}
  <StopDialog lane={floor.lane} onlog={logStop} {onclose} />
{:else if open?.kind === 'log'}
  {#await import('../log/LogDialog.svelte') then { default: LogDialog }}<LogDialog {onclose} />{/await}
{:else if open?.kind === 'transfer'}
  <LaneNumberDialog
    title="Transfer lane {floor.lane} to"
    accept="Transfer"
    note={transferNote}
    onlane={transfer}
    {onclose}
  />
{:else if open?.kind === 'add'}
  <AddBowlerDialog {onclose} />
{:else if open?.kind === 'choose'}
  <PickBowler
    title="Who bowls next?"
    lines={floor.lines}
    onpick={({ id }) => onSelectedLane(() => call('lanes.choose', { lineId: id }))}
    {onclose}
  />
{:else if open?.kind === 'edit'}
  <PickBowler
    title="Edit which bowler?"
    lines={floor.lines}
    onpick={({ id }) => (dialog.open = { kind: 'bowler', lineId: id })}
    {onclose}
  />
{:else if open?.kind === 'bowler'}
  {const line = $derived(floor.lines.find(({ id }) => id === open.lineId))}
  {#if line}<BowlerDialog {line} {onclose} />{/if}
{:else if open?.kind === 'move-frame'}
  <PickBowler
    title="Frame {(cursor?.frame ?? 0) + 1} belongs to"
    lines={floor.lines.filter(({ id }) => id !== cursor?.lineId)}
    onpick={({ id }) => floor.queue.add(() => floor.keys.swapFrame(id))}
    {onclose}
  />
{:else if open?.kind === 'party' && play}
  <VisitDialog {play} {onclose} />
{:else if open?.kind === 'leaderboard' && play}
  <ResultsDialog visitId={play.visitId} {onclose} />
{/if}
{#if floor.question?.gamesToCount}
  <GamesBowled asked={floor.question.gamesToCount} oncounted={closeCounted} onclose={() => press('Escape')} />
{/if}
