<script lang="ts">
  import { untrack } from 'svelte'
  import type { MatchView, WeekView } from '../../../../main/features/leagues'
  import { addDays, shortDay } from '../../../../shared/time'
  import { centre } from '../../../centre.svelte'
  import { call } from '../../../client.svelte'
  import { oddLanesOf, pairOf } from '../../../parts/leagues/league-text'
  import ReviewedDialog from '../../../parts/leagues/ReviewedDialog.svelte'
  import Button from '../../../ui/Button.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import TimeInput from '../../../ui/forms/TimeInput.svelte'

  let { view, match, onclose }: { view: WeekView; match: MatchView; onclose: () => void } = $props()

  const { week, plan, today } = untrack(() => view)
  const { id: matchId, sides, isMoved, ...now } = untrack(() => match)
  const oddLanes = oddLanesOf(centre.laneCount)
  const when = $state({
    day: isMoved ? now.day : addDays(now.day > today ? now.day : today, 1),
    startMinute: now.startMinute,
    lane: now.lane,
  })
</script>

<ReviewedDialog
  title="Postpone {sides.map(({ team }) => team.name).join(' v ')}"
  accept="Move it"
  widthRem={38}
  save={() => call('leagues.postponeMatch', { matchId, ...when })}
  {onclose}
>
  <div class="columns">
    <Field label="New date"><input type="date" data-autofocus data-any-date bind:value={when.day} /></Field>
    <Field label="Start"><TimeInput bind:minute={when.startMinute} /></Field>
    <Field label="Lanes">
      <select bind:value={when.lane}>
        {#each oddLanes as lane (lane)}<option value={lane}>{pairOf(lane)}</option>{/each}
      </select>
    </Field>
  </div>
  <p class="muted">
    Its points stay in week {week.number}. It is bowled on the averages held on the new date, and its lanes
    are booked.
  </p>
  {#snippet actions()}
    {#if isMoved}
      <Button onclick={() => Object.assign(when, { day: week.day, startMinute: plan.startMinute })}>
        Back to {shortDay(week.day)}
      </Button>
    {/if}
  {/snippet}
</ReviewedDialog>
