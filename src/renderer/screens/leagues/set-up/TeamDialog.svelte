<!-- @component Edits a team, a new one, or the substitutes. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Team, WeekView } from '../../../../main/features/leagues'
  import { call, live } from '../../../client.svelte'
  import ReviewedDialog from '../../../parts/leagues/ReviewedDialog.svelte'
  import Button from '../../../ui/Button.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import NumberField from './NumberField.svelte'

  let {
    view,
    editing,
    onclose,
  }: { view: WeekView; editing: Team | 'new' | 'substitutes'; onclose: () => void } = $props()

  interface Draft {
    name: string
    enteringAverage: number | null
    carriedPins: number | null
    carriedGames: number | null
  }

  const { leagueId, plan, bowlers, teams } = untrack(() => view)
  const subject = untrack(() => editing)
  const team = typeof subject === 'string' ? null : subject
  const isSubstitutes = subject === 'substitutes'
  const listId = $props.id()

  const draftOf = (bowler?: WeekView['bowlers'][number]): Draft => ({
    name: bowler?.name ?? '',
    enteringAverage: bowler?.enteringAverage ?? null,
    carriedPins: bowler?.carriedPins || null,
    carriedGames: bowler?.carriedGames || null,
  })

  const details = $state({
    name: team?.name ?? '',
    carriedWon: team?.carriedWon ?? 0,
    carriedLost: team?.carriedLost ?? 0,
    carriedPins: team?.carriedPins ?? 0,
    carriedPinsWithHandicap: team?.carriedPinsWithHandicap ?? 0,
  })
  const rows = $state(
    isSubstitutes
      ? [...bowlers.filter(({ teamId }) => teamId === null), undefined].map(draftOf)
      : Array.from({ length: plan.rules.teamSize }, (_, index) =>
          draftOf(bowlers.find(({ teamId, position }) => teamId === team?.id && position === index + 1)),
        ),
  )

  let isRemoving = $state(false)
  let typing = $state('')
  const suggested = live(() => call('regulars.suggest', { text: typing }))

  /** Someone who is in the league already brings their figures along. */
  function rename(row: Draft, name: string): void {
    const known = bowlers.find((each) => each.name.toLowerCase() === name.trim().toLowerCase())
    Object.assign(row, known || name === '' ? draftOf(known) : {}, { name })
    typing = name
    if (isSubstitutes && rows.at(-1)?.name) rows.push(draftOf())
  }

  function save() {
    const people = rows.map((row) =>
      row.name.trim()
        ? { ...row, carriedPins: row.carriedPins ?? 0, carriedGames: row.carriedGames ?? 0 }
        : null,
    )
    return isSubstitutes
      ? call('leagues.saveSubstitutes', {
          leagueId,
          bowlers: people.filter((each) => each !== null),
        })
      : call('leagues.saveTeam', {
          ...details,
          leagueId,
          teamId: team?.id ?? null,
          bowlers: people,
        })
  }
</script>

<ReviewedDialog
  title={isSubstitutes ? 'Substitutes' : `Team ${team?.number ?? teams.length + 1}`}
  widthRem={42}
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
        <th scope="col">Entering average</th>
        <th scope="col">Pins carried in</th>
        <th scope="col">Games carried in</th>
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
              bind:value={() => row.name, (name) => rename(row, name)}
            />
          </td>
          <td>
            <input type="number" aria-label="{who}, entering average" bind:value={row.enteringAverage} />
          </td>
          <td><input type="number" aria-label="{who}, pins carried in" bind:value={row.carriedPins} /></td>
          <td><input type="number" aria-label="{who}, games carried in" bind:value={row.carriedGames} /></td>
        </tr>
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
      <NumberField label="Scratch pins" bind:value={details.carriedPins} />
      <NumberField label="Pins with handicap" bind:value={details.carriedPinsWithHandicap} />
    </div>
  {/if}
  {#snippet actions()}
    {#if team}<Button variant="danger" onclick={() => (isRemoving = true)}>Remove the team</Button>{/if}
  {/snippet}
</ReviewedDialog>

{#if team && isRemoving}
  <ReviewedDialog
    title="Remove {team.name}?"
    accept="Remove the team"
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
  td {
    width: 20%;
  }
  .name {
    width: 40%;
  }
  td input {
    width: 100%;
  }
</style>
