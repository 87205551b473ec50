<script lang="ts">
  import type { Rules } from '../../../../main/features/leagues'
  import Check from '../../../ui/forms/Check.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import NumberField from './NumberField.svelte'
  import NumbersField from './NumbersField.svelte'

  /** `more` chooses the rules that few leagues change. */
  let { rules = $bindable(), more = false }: { rules: Rules; more?: boolean } = $props()
</script>

{#snippet choice<Rule extends keyof Rules>(label: string, rule: Rule, options: [Rules[Rule], string][])}
  <Field {label}>
    <select bind:value={rules[rule]}>
      {#each options as [value, text] (text)}<option {value}>{text}</option>{/each}
    </select>
  </Field>
{/snippet}

{#if !more}
  <div class="columns">
    {@render choice('Scoring', 'handicapped', [
      [true, 'Handicap'],
      [false, 'Scratch'],
    ])}
    <div class="columns">
      <NumberField label="Percent" disabled={!rules.handicapped} bind:value={rules.percent} />
      <NumberField label="Of basis" disabled={!rules.handicapped} bind:value={rules.basis} />
    </div>
    <div class="columns">
      <NumberField label="Absent: avg less" bind:value={rules.absentLess} />
      <NumberField label="Vacancy score" bind:value={rules.vacancyScore} />
    </div>
    <div class="columns">
      <NumberField label="Game points" bind:value={rules.gamePoints} />
      <NumberField label="Series points" bind:value={rules.seriesPoints} />
    </div>
  </div>
{:else}
  <div class="grid">
    <h3>Handicaps and averages</h3>
    {@render choice('Handicap is given', 'handicapBy', [
      ['bowler', 'To each bowler'],
      ['team', 'On the teams’ difference'],
    ])}
    {@render choice('Handicap rounding', 'rounding', [
      ['down', 'Drop the fraction'],
      ['nearest', 'To the nearest pin'],
    ])}
    <NumberField label="Highest handicap" placeholder="No cap" bind:value={rules.cap} />
    {@render choice('Over the basis', 'allowNegative', [
      [false, 'No handicap'],
      [true, 'Negative handicap'],
    ])}
    {@render choice('Average used', 'averageUsed', [
      ['before', 'Before that night'],
      ['including', 'Including that night'],
    ])}
    <NumberField label="Entering average holds, games" bind:value={rules.enteringGames} />
    {@render choice('A substitute’s handicap', 'substituteAverage', [
      ['own', 'From their own average'],
      ['replaced', 'The replaced bowler’s'],
    ])}
    <NumberField
      label="A vacancy’s handicap"
      placeholder="From its score"
      bind:value={rules.vacancyHandicap}
    />
    <h3>Absent, late and new bowlers</h3>
    {@render choice('Absent score', 'absentUnit', [
      ['pins', `Average − ${rules.absentLess ?? ''} pins`],
      ['percent', `Average − ${rules.absentLess ?? ''}%`],
    ])}
    {@render choice('A late bowler', 'late', [
      ['catch-up', 'Catches up'],
      ['tenths', 'Takes tenths of absent score'],
    ])}
    <NumberField label="New bowler is a vacancy, games" bind:value={rules.newBowlerGames} />
    <h3>Points and standings</h3>
    <NumberField label="Bowler’s points, a game" bind:value={rules.bowlerGamePoints} />
    <NumberField label="Bowler’s points, series" bind:value={rules.bowlerSeriesPoints} />
    {@render choice('Against a bye or forfeit', 'unopposed', [
      ['earn', 'Earn each point'],
      ['all', 'Take every point'],
    ])}
    <NumberField
      label="Earn within, pins a bowler"
      disabled={rules.unopposed === 'all'}
      bind:value={rules.earnWithin}
    />
    {@render choice('Ties in the standings', 'tieBreak', [
      ['handicap', 'By pins with handicap'],
      ['scratch', 'By scratch pins'],
    ])}
    <NumbersField label="Points restart in week" placeholder="Never" bind:numbers={rules.restartWeeks} />
    <h3>On the lanes</h3>
    <NumbersField label="Baker games" placeholder="None" bind:numbers={rules.bakerGames} />
    <div class="check"><Check label="Change lanes each frame" bind:checked={rules.changeLanes} /></div>
  </div>
{/if}

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-3);
  }
  h3 {
    grid-column: 1 / -1;
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .check {
    align-self: end;
  }
</style>
