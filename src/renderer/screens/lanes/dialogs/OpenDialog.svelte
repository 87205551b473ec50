<script lang="ts">
  import { untrack } from 'svelte'
  import { minuteMs } from '../../../../shared/time'
  import { counted } from '../../../../shared/wording'
  import { centre } from '../../../centre.svelte'
  import { call, live } from '../../../client.svelte'
  import { inBakerTeams } from '../../../parts/baker/baker-teams'
  import BakerField from '../../../parts/baker/BakerField.svelte'
  import BillTerms from '../../../parts/billing/terms/BillTerms.svelte'
  import { till } from '../../../parts/billing/till.svelte'
  import ScoringField from '../../../parts/consoles/ScoringField.svelte'
  import FormatField from '../../../parts/fields/FormatField.svelte'
  import type { Named } from '../../../parts/fields/name-list'
  import NameList from '../../../parts/fields/NameList.svelte'
  import { floor } from '../../../parts/floor/floor.svelte'
  import { badLanes, lanesNeeded, parseLanes, usualGameMs } from '../../../parts/floor/lane-list'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Check from '../../../ui/forms/Check.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import { handOver, usualScoring } from '../consoles/hand-over'
  import Caution from './Caution.svelte'
  import { dialog, type OpenDraft } from './dialogs.svelte'
  import GamesField from './GamesField.svelte'

  let {
    draft = {},
    headCount = 0,
    refusal,
    onclose,
  }: { draft?: OpenDraft; headCount?: number; refusal?: string; onclose: () => void } = $props()

  const start = untrack(() => draft)
  let bowlers = $state.raw<Named[]>(start.bowlers?.flatMap((row) => row.baker ?? row) ?? [])
  let party = $state(start.party ?? '')
  let plannedGames = $state(start.plannedGames ?? null)
  let minutes = $state(start.minutes ?? null)
  let terms = $state({ shoes: start.shoes, package: start.package, groups: start.groups })
  let scoring = $state(
    start.scoring === 'paper' || (start.scoring && usualScoring() === 'paper')
      ? start.scoring
      : usualScoring(),
  )
  let format = $derived(start.format ?? centre.format)
  let twoFramesATurn = $state(start.framesPerTurn === 2)
  let bumpers = $state(start.bowlers?.[0]?.bumpers ?? false)
  let teamSize = $state(start.bowlers?.[0]?.baker?.length ?? null)
  let laneText = $state(Array.isArray(start.lanes) ? start.lanes.join(', ') : '')
  let chosenCount = $state(typeof start.lanes === 'number' ? start.lanes : null)

  const { bookingId, waitingId } = start
  /** Those who were expected and are not named still get a row, until this is lowered. */
  let expected = $state(untrack(() => headCount))
  const people = $derived(Math.max(1, bowlers.length, expected))
  const everyone = $derived(Array.from({ length: people }, (_, index) => ({ name: '', ...bowlers[index] })))
  const rows = $derived(inBakerTeams(everyone, teamSize))
  const unnamed = $derived(bowlers.length > 0 ? people - bowlers.length : 0)
  const named = $derived(parseLanes(laneText))
  const laneCount = $derived(named?.length ?? chosenCount ?? lanesNeeded(Math.ceil(people / (teamSize ?? 1))))
  const suggested = live(
    () =>
      call('floor.suggest', {
        laneCount: Math.max(1, laneCount),
        headCount: people,
        minutes,
        plannedGames,
        bookingId,
      }),
    ['floor.changed'],
  )
  const lengthMs = $derived(
    minutes ? minutes * minuteMs : Math.ceil(people / laneCount) * (plannedGames ?? 2) * usualGameMs,
  )

  /** Price groups belong to rows, so those that were chosen for other rows are dropped. */
  function shareLines(size: number | null): void {
    teamSize = size
    terms.groups = undefined
  }

  function onaccept() {
    if (laneText.trim() && !named) return badLanes
    const input: OpenDraft = {
      lanes: named ?? laneCount,
      bowlers: rows.map((row) => ({ ...row, bumpers })),
      bookingId,
      waitingId,
      minutes,
      ...terms,
      party,
      plannedGames,
      scoring: scoring === 'paper' ? 'paper' : 'live',
      format,
      framesPerTurn: twoFramesATurn && format === 'candlepin' ? 2 : 1,
    }
    const chosen = scoring
    floor.queue.add(() => open(input, chosen))
    return { ok: true } as const
  }

  async function open(input: OpenDraft, chosen: typeof scoring): Promise<void> {
    const answer = await call('floor.open', input)
    if (!answer.ok) {
      floor.queue.clear()
      dialog.open = { kind: 'open', draft: input, refusal: answer.message }
      return
    }
    floor.show(answer.value.selected)
    await handOver(answer.value.visitId, chosen)
  }
</script>

<Dialog
  title={bookingId ? `Check in ${start.party}` : waitingId ? `Seat ${start.party}` : 'Open a lane'}
  accept={laneCount > 1 ? `Open ${laneCount} lanes` : 'Open'}
  {refusal}
  {onaccept}
  {onclose}
  widthRem={38}
>
  <NameList label="Bowlers" bind:bowlers />
  {#if headCount > 0}
    <div class="columns expected">
      <Field label="People">
        <input type="number" min="1" bind:value={() => expected, (count) => (expected = count ?? 0)} />
      </Field>
      {#if unnamed > 0}
        <Button onclick={() => (expected = bowlers.length)}>
          Only the {bowlers.length} named, not {people}
        </Button>
      {/if}
    </div>
  {/if}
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
    <Field label="Minutes">
      <input type="number" min="5" max="1440" placeholder="No limit" bind:value={minutes} />
    </Field>
  </div>
  <div class="columns">
    <FormatField bind:value={format} />
    <ScoringField label="Scores" bind:value={scoring} />
  </div>
  <div class="row options">
    <Check label="Bumpers" bind:checked={bumpers} />
    <BakerField {people} bind:teamSize={() => teamSize, shareLines} />
    {#if format === 'candlepin'}<Check label="Two frames a turn" bind:checked={twoFramesATurn} />{/if}
    <p class="muted grow">
      {counted(Math.max(people, laneCount), 'bowler')}{laneCount > 1
        ? `, spread over ${laneCount} lanes in order`
        : ''}
    </p>
  </div>
  {#if till.isOn}
    <BillTerms
      names={rows.map(({ name, baker }, at) => (baker ? `Team ${at + 1}` : name))}
      {people}
      {laneCount}
      {bookingId}
      onpackage={(chosen) => ([plannedGames, minutes] = [chosen.games, chosen.minutes ?? minutes])}
      bind:terms
    />
  {/if}
  <Caution lanes={named ?? suggested.value ?? []} untilMs={Date.now() + lengthMs} own={start} />
</Dialog>

<style>
  .expected {
    grid-template-columns: 1fr 1fr;
    align-items: end;
  }
  .options {
    gap: var(--space-5);
  }
  p {
    text-align: right;
  }
</style>
