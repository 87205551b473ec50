<!-- @component Edits a team, a new one, or the substitutes. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Team, WeekView } from '../../../../main/features/leagues'
  import { call, live } from '../../../client.svelte'
  import ReviewedDialog from '../../../parts/leagues/ReviewedDialog.svelte'
  import Button from '../../../ui/Button.svelte'
  import Choice from '../../../ui/forms/Choice.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import NumberField from './NumberField.svelte'
  import {
    choose,
    draftOf,
    highsOf,
    isTypedOver,
    personOf,
    typeName,
    withZeros,
    type Draft,
  } from './roster-draft'

  let {
    view,
    editing,
    onclose,
  }: { view: WeekView; editing: Team | 'new' | 'substitutes'; onclose: () => void } = $props()

  const { leagueId, plan, bowlers, teams } = untrack(() => view)
  const subject = untrack(() => editing)
  const team = typeof subject === 'string' ? null : subject
  const isSubstitutes = subject === 'substitutes'
  const listId = $props.id()

  const { divisions, handicapped } = plan.rules
  const highs = [
    ['carriedHighGame', 'High game'],
    ['carriedHighSeries', 'High series'],
    ...(handicapped
      ? ([
          ['carriedHighGameWithHandicap', 'Game with hcp'],
          ['carriedHighSeriesWithHandicap', 'Series with hcp'],
        ] as const)
      : []),
  ] as const

  const details = $state({
    name: team?.name ?? '',
    carriedWon: team?.carriedWon ?? 0,
    carriedLost: team?.carriedLost ?? 0,
    carriedUnearned: team?.carriedUnearned ?? 0,
    carriedPins: team?.carriedPins ?? 0,
    carriedPinsWithHandicap: team?.carriedPinsWithHandicap ?? 0,
    ...highsOf(team ?? undefined),
  })
  const rows = $state(
    isSubstitutes
      ? [...bowlers.filter(({ teamId }) => teamId === null), undefined].map((each) => draftOf(each))
      : Array.from({ length: plan.rules.teamSize }, (_, index) =>
          draftOf(bowlers.find(({ teamId, position }) => teamId === team?.id && position === index + 1)),
        ),
  )

  let isRemoving = $state(false)
  let typing = $state('')
  const suggested = live(() => call('regulars.suggest', { text: typing }))

  let showsHighs = $state(
    untrack(() => [details, ...rows].some((each) => highs.some(([high]) => each[high]))),
  )

  function retype(row: Draft, name: string): void {
    typeName(row, name, bowlers)
    typing = name
    if (isSubstitutes && rows.at(-1)?.name) rows.push(draftOf())
  }

  function save() {
    const unsure = rows.find((row) => isTypedOver(row) && row.change === null)
    if (unsure)
      return {
        ok: false,
        message: `Is ${unsure.name} a new spelling of ${unsure.was?.name}, or someone else? Choose Rename or Replace.`,
      } as const
    const people = rows.map(personOf)
    return isSubstitutes
      ? call('leagues.saveSubstitutes', {
          leagueId,
          bowlers: people.filter((each) => each !== null),
        })
      : call('leagues.saveTeam', {
          ...details,
          ...withZeros(details),
          leagueId,
          teamId: team?.id ?? null,
          bowlers: people,
        })
  }
</script>

<ReviewedDialog
  title={isSubstitutes ? 'Substitutes' : `Team ${team?.number ?? teams.length + 1}`}
  widthRem={46 + (divisions.length > 0 ? 8 : 0) + (showsHighs ? 5 * highs.length : 0)}
  {save}
  {onclose}
>
  {#if !isSubstitutes}
    <Field label="Team name"><input data-autofocus maxlength="60" bind:value={details.name} /></Field>
  {/if}
  <table>
    <thead>
      <tr>
        <th scope="col">{isSubstitutes ? 'Bowler' : 'Bowlers, in order'}</th>
        {#if divisions.length > 0}<th scope="col">Division</th>{/if}
        <th scope="col">Entering average</th>
        <th scope="col">Pins carried in</th>
        <th scope="col">Games carried in</th>
        {#each showsHighs ? highs : [] as [high, label] (high)}<th scope="col">{label}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (row)}
        {const who = $derived(`Bowler ${index + 1}`)}
        <tr>
          <td class="name">
            <input
              aria-label={who}
              list={listId}
              maxlength="60"
              data-autofocus={isSubstitutes && !row.name ? '' : undefined}
              placeholder={isSubstitutes ? 'Add a name' : 'Vacancy'}
              bind:value={() => row.name, (name) => retype(row, name)}
            />
          </td>
          {#if divisions.length > 0}
            <td class="division">
              <select aria-label="{who}, division" bind:value={row.divisionId}>
                <option value={null}>None</option>
                {#each divisions as { id, name } (id)}<option value={id}>{name}</option>{/each}
              </select>
            </td>
          {/if}
          <td>
            <input type="number" aria-label="{who}, entering average" bind:value={row.enteringAverage} />
          </td>
          <td><input type="number" aria-label="{who}, pins carried in" bind:value={row.carriedPins} /></td>
          <td><input type="number" aria-label="{who}, games carried in" bind:value={row.carriedGames} /></td>
          {#each showsHighs ? highs : [] as [high, label] (high)}
            <td><input type="number" aria-label="{who}, {label.toLowerCase()}" bind:value={row[high]} /></td>
          {/each}
        </tr>
        {#if isTypedOver(row)}
          <tr>
            <td colspan="9" class="change">
              <Choice
                label="Rename or replace {row.was?.name}?"
                options={[
                  ['rename', 'Rename: the same person'],
                  ['replace', 'Replace: someone else'],
                ] as const}
                bind:value={() => row.change, (change) => choose(row, change)}
              />
            </td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
  <datalist id={listId}>
    {#each suggested.value ?? [] as { id, name } (id)}<option value={name}></option>{/each}
  </datalist>
  {#if !isSubstitutes}
    <p class="muted">For a league that starts mid-season, what the team carries in:</p>
    <div class="columns">
      <NumberField label="Points won" bind:value={details.carriedWon} />
      <NumberField label="Points lost" bind:value={details.carriedLost} />
      <NumberField label="Unearned" bind:value={details.carriedUnearned} />
      <NumberField label="Scratch pins" bind:value={details.carriedPins} />
      <NumberField label="Pins with handicap" bind:value={details.carriedPinsWithHandicap} />
    </div>
    {#if showsHighs}
      <div class="columns">
        {#each highs as [high, label] (high)}<NumberField
            label="Team’s {label.toLowerCase()}"
            bind:value={details[high]}
          />{/each}
      </div>
    {/if}
  {/if}
  {#snippet actions()}
    {#if !showsHighs}<Button onclick={() => (showsHighs = true)}>Carry in highs</Button>{/if}
    {#if team}<Button variant="danger" onclick={() => (isRemoving = true)}>Remove the team</Button>{/if}
  {/snippet}
</ReviewedDialog>

{#if team && isRemoving}
  <ReviewedDialog
    title="Remove {team.name}?"
    accept="Remove the team"
    isDestructive
    save={() => call('leagues.removeTeam', { leagueId, teamId: team.id })}
    onclose={(isSaved) => (isSaved ? onclose() : (isRemoving = false))}
  >
    <p>The weeks to come are drawn again without it. Its bowlers stay regulars.</p>
  </ReviewedDialog>
{/if}

<style>
  table {
    margin: -2px;
    border-spacing: 2px;
  }
  th {
    font-size: var(--text-sm);
    font-weight: 600;
    text-align: left;
  }
  .name {
    width: 15rem;
    min-width: 13rem;
  }
  .division {
    min-width: 8rem;
  }
  .change {
    padding: var(--space-1) var(--space-2) var(--space-2);
    border-radius: var(--radius);
    background: var(--warning-soft);
  }
  td :is(input[type='number'], input[list], select) {
    width: 100%;
  }
</style>
