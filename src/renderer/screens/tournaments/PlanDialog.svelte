<!-- @component A new tournament with its entries, or the set-up of one that there is. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Plan, TournamentView } from '../../../main/features/tournaments'
  import { centre } from '../../centre.svelte'
  import { attempt, call, live, reviewed } from '../../client.svelte'
  import MoneyInput from '../../parts/billing/MoneyInput.svelte'
  import { till } from '../../parts/billing/till.svelte'
  import { badLanes, firstPairs, freeLanesText, laneList, parseLanes } from '../../parts/floor/lane-list'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import TimeInput from '../../ui/forms/TimeInput.svelte'
  import EntriesField from './EntriesField.svelte'
  import { EntryDraft } from './entry-draft.svelte'
  import MoreRules from './MoreRules.svelte'
  import { prizesProblem, prizesText, readPrizes } from './prize-list'

  interface Props {
    start: Plan
    /** The one that is being changed. */
    own?: TournamentView
    oncreate?: (id: number) => void
    onclose: () => void
  }

  let { start, own, oncreate, onclose }: Props = $props()

  const usualMinutes = 180

  const first = untrack(() => start)
  const plan = $state({ ...first, rules: { ...first.rules } })
  let laneText = $state(laneList(first.lanes))
  let prizeText = $state(prizesText(first.rules.prizes, till.currency))
  let feeCents = $state(first.rules.feeCents || null)
  let houseCents = $state(first.rules.houseCents || null)
  let draft = $state.raw(new EntryDraft())

  const teamSize = $derived(own?.teamSize ?? draft.entries[0]?.bowlers.length ?? 1)
  const entryCount = $derived(own?.entries.length ?? draft.entries.length)
  const usualLaneCount = $derived(
    Math.min(centre.laneCount, Math.max(2, teamSize > 2 ? entryCount : 2 * Math.ceil(entryCount / 4))),
  )
  const freeLanes = live(
    () => call('floor.freeLanes', { day: plan.day, startMinute: plan.startMinute, minutes: usualMinutes }),
    ['bookings.changed'],
  )
  const usualLanes = $derived(
    laneList(firstPairs(freeLanes.value ?? { free: [], doubtful: [] }, usualLaneCount)),
  )
  const lanes = $derived(parseLanes(laneText.trim() || usualLanes))
  const prizes = $derived(readPrizes(prizeText, till.currency))

  async function onaccept() {
    const rules = {
      ...plan.rules,
      feeCents: feeCents ?? 0,
      houseCents: houseCents ?? 0,
      prizes: prizes ?? [],
    }
    const input = { ...plan, lanes: lanes ?? [], rules }
    if (own) return call('tournaments.save', { ...input, tournamentId: own.id })
    const answer = await reviewed(
      call('tournaments.create', { ...input, entries: await draft.input(rules.format) }),
    )
    if (answer.ok) oncreate?.(answer.value)
    return answer
  }

  async function cancel(tournamentId: number): Promise<void> {
    if ((await attempt('tournaments.cancel', { tournamentId })).ok) onclose()
  }
</script>

<Dialog
  title={own ? 'Tournament set-up' : 'New tournament'}
  accept={own ? 'Save' : 'Create'}
  {onaccept}
  {onclose}
  widthRem={52}
>
  <div class="columns heading">
    <Field label="Tournament name"><input required maxlength="60" bind:value={plan.name} /></Field>
    <Field label="Date"><input type="date" required bind:value={plan.day} /></Field>
    <Field label="Start"><TimeInput bind:minute={plan.startMinute} /></Field>
    <Field label="Lanes" problem={!lanes && badLanes.message}>
      <input placeholder={usualLanes} bind:value={laneText} />
    </Field>
  </div>
  {#if !own}<p class="free muted clip">{freeLanes.value && freeLanesText(freeLanes.value)}</p>
    <EntriesField bind:draft format={plan.rules.format} handicapped={plan.rules.handicapped} />{/if}
  <div class="columns">
    <Field label="Qualifying games">
      <input type="number" required min="1" max="12" bind:value={plan.rules.games} />
    </Field>
    <Field label="Handicap">
      <select bind:value={plan.rules.handicapped}>
        <option value={true}>{plan.rules.percent}% of {plan.rules.basis}</option>
        <option value={false}>None: scratch</option>
      </select>
    </Field>
    <Field label="Finals">
      <select bind:value={plan.rules.finals}>
        <option value="stepladder">Stepladder</option>
        <option value="knockout">Knock-out</option>
        <option value="none">None</option>
      </select>
    </Field>
    <Field label="Finalists">
      <input
        type="number"
        required
        min="2"
        max="32"
        disabled={plan.rules.finals === 'none'}
        bind:value={plan.rules.cut}
      />
    </Field>
  </div>
  {#if till.isOn}
    <div class="columns money">
      <Field label="Entry fee"><MoneyInput placeholder="None" bind:cents={feeCents} /></Field>
      <Field label="House’s part of it"><MoneyInput placeholder="None" bind:cents={houseCents} /></Field>
      <Field
        label="Prizes, from first place"
        hint="Shares, amounts or both. Shares divide what the amounts leave."
        problem={prizesProblem(prizes)}
      >
        <input bind:value={prizeText} />
      </Field>
    </div>
  {/if}
  <MoreRules bind:rules={plan.rules} {teamSize} />
  {#snippet actions()}
    {#if own}<Button variant="danger" typed="ask" onclick={() => cancel(own.id)}>Call it off</Button>{/if}
  {/snippet}
</Dialog>

<style>
  .heading {
    grid-template-columns: 2fr 1.2fr 1fr 0.8fr;
  }
  .free {
    flex: none;
    min-height: 1lh;
    margin-block: calc(-1 * var(--space-2));
    font-size: var(--text-xs);
    text-align: right;
  }
  .money {
    grid-template-columns: 1fr 1fr calc(50% - var(--space-3) / 2);
  }
</style>
