<!-- @component Takes the schedule that a league already holds. -->
<script lang="ts">
  import type { WeekView } from '../../../../main/features/leagues'
  import { shortDay } from '../../../../shared/time'
  import { counted } from '../../../../shared/wording'
  import { call } from '../../../client.svelte'
  import ReviewedDialog from '../../../parts/leagues/ReviewedDialog.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import { readSchedule } from './schedule-text'

  let { view, onclose }: { view: WeekView; onclose: () => void } = $props()

  let text = $state('')
  const { weeks, problem } = $derived(readSchedule(text, view))
  const nameOf = (teamId: number | null): string =>
    view.teams.find(({ id }) => id === teamId)?.name ?? 'the bye'
</script>

<ReviewedDialog
  title="Type or paste a schedule"
  accept="Set {counted(weeks.length, 'week')}"
  widthRem={58}
  save={() => call('leagues.setPairings', { leagueId: view.leagueId, weeks })}
  {onclose}
>
  <p class="muted">{view.teams.map(({ number, name }) => `${number} ${name}`).join(' · ')}</p>
  <div class="columns">
    <Field
      label="Weeks"
      {problem}
      hint="A week a line, by team numbers, from the first pair of lanes. Other weeks stay as they are."
    >
      <textarea
        rows="12"
        required
        spellcheck="false"
        placeholder={['1: 1-2 3-4', '2: 2026-09-18 4-1 2-3'].join('\n')}
        bind:value={text}></textarea>
    </Field>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it can scroll) -->
    <section aria-label="As understood" tabindex="0">
      {#each weeks as { number, day, pairs = [] } (number)}
        <p>
          <b>Week {number}{day ? `, ${shortDay(day)}` : ''}</b>
          {pairs.map((pair) => pair.map(nameOf).join(' v ')).join(' · ')}
        </p>
      {:else}
        <p class="muted">Each week is shown here as it is understood.</p>
      {/each}
    </section>
  </div>
</ReviewedDialog>

<style>
  section {
    align-self: stretch;
    max-height: 20rem;
    padding: var(--space-2) var(--space-3);
    overflow: auto;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  p {
    font-size: var(--text-sm);
  }
</style>
