<script lang="ts">
  import { untrack } from 'svelte'
  import { centre } from '../../centre.svelte'
  import { call, live } from '../../client.svelte'
  import FormatField from '../../scorecard/FormatField.svelte'
  import NameList from '../../scorecard/NameList.svelte'
  import type { Named } from '../../scorecard/names'
  import { printVisit } from '../../sheets/print-visit'
  import Check from '../../ui/Check.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import { counted } from '../../ui/locale'
  import { dialog, type OpenDraft } from './dialogs.svelte'
  import { floor } from './floor.svelte'
  import GamesField from './GamesField.svelte'
  import { lanesNeeded, parseLanes } from './lane-list'

  let {
    draft = {},
    refusal,
    onclose,
  }: { draft?: OpenDraft; refusal?: string; onclose: () => void } = $props()

  const start = untrack(() => draft)
  let bowlers = $state.raw<Named[]>(start.bowlers ?? [])
  let party = $state(start.party ?? '')
  let plannedGames = $state(start.plannedGames ?? null)
  let scoring = $state(start.scoring ?? 'live')
  let format = $derived(start.format ?? centre.format)
  let twoFramesATurn = $state(start.framesPerTurn === 2)
  let bumpers = $state(start.bowlers?.[0]?.bumpers ?? false)
  let laneText = $state(Array.isArray(start.lanes) ? start.lanes.join(', ') : '')
  let chosenCount = $state(typeof start.lanes === 'number' ? start.lanes : null)

  const named = $derived(parseLanes(laneText))
  const laneCount = $derived(named?.length ?? chosenCount ?? lanesNeeded(bowlers.length))
  const suggested = live(
    () => call('floor.suggest', { laneCount: Math.max(1, laneCount) }),
    ['floor.changed'],
  )

  function onaccept() {
    if (laneText.trim() && !named)
      return { ok: false, message: 'Give a lane as 5, or several as 9-11 or 3, 4.' } as const
    const input: OpenDraft = {
      lanes: named ?? laneCount,
      bowlers: (bowlers.length > 0 ? bowlers : [{ name: '' }]).map((bowler) => ({ ...bowler, bumpers })),
      party,
      plannedGames,
      scoring,
      format,
      framesPerTurn: twoFramesATurn && format === 'candlepin' ? 2 : 1,
    }
    floor.queue.add(() => open(input))
    return { ok: true } as const
  }

  async function open(input: OpenDraft): Promise<void> {
    const answer = await call('floor.open', input)
    if (!answer.ok) {
      floor.queue.clear()
      dialog.open = { kind: 'open', draft: input, refusal: answer.message }
      return
    }
    floor.show(answer.value.selected)
    if (input.scoring === 'paper') printVisit(answer.value.visitId)
  }
</script>

<Dialog
  title="Open a lane"
  accept={laneCount > 1 ? `Open ${laneCount} lanes` : 'Open'}
  {refusal}
  {onaccept}
  {onclose}
  widthRem={38}
>
  <NameList label="Bowlers" bind:bowlers />
  <div class="columns">
    <Field label="Party name"><input maxlength="60" placeholder="Optional" bind:value={party} /></Field>
    <div class="columns">
      <Field label="Lane">
        <input placeholder={suggested.value?.join(', ') || 'None free'} bind:value={laneText} />
      </Field>
      <Field label="How many lanes">
        <input
          type="number"
          min="1"
          max={centre.laneCount}
          disabled={named !== null}
          bind:value={() => laneCount, (count) => (chosenCount = count)}
        />
      </Field>
    </div>
  </div>
  <div class="columns">
    <GamesField bind:value={plannedGames} />
    <FormatField bind:value={format} />
    <Choice
      label="Scores"
      bind:value={scoring}
      options={[
        ['live', 'Live'],
        ['paper', 'On paper'],
      ]}
    />
  </div>
  <div class="row options">
    <Check label="Bumpers" bind:checked={bumpers} />
    {#if format === 'candlepin'}<Check label="Two frames a turn" bind:checked={twoFramesATurn} />{/if}
    <p class="muted grow">
      {counted(Math.max(bowlers.length, laneCount), 'bowler')}{laneCount > 1
        ? `, spread over ${laneCount} lanes in order`
        : ''}
    </p>
  </div>
</Dialog>

<style>
  .options {
    gap: var(--space-5);
  }
  p {
    text-align: right;
  }
</style>
