<!-- @component A typed list of teams as it was understood. -->
<script lang="ts">
  import Check from '../../../ui/forms/Check.svelte'
  import type { TeamList } from './team-list'

  let { list, isSurnameFirst = $bindable() }: { list: TeamList; isSurnameFirst: boolean | undefined } =
    $props()

  const groups = $derived([
    ...list.teams,
    ...(list.substitutes.length > 0 ? [{ name: 'Substitutes', bowlers: list.substitutes }] : []),
  ])
</script>

<div>
  <b>As understood</b>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it can scroll) -->
  <section aria-label="As understood" tabindex="0">
    {#each list.notes as note (note)}<p class="note">{note}</p>{/each}
    {#each groups as { name, bowlers }, index (index)}
      <p>
        <b>{name}</b>
        {#each bowlers as bowler, place (place)}
          <span>
            {bowler?.name ?? 'Vacancy'} <small>{bowler && (bowler.enteringAverage ?? 'no average')}</small>
          </span>
        {/each}
      </p>
    {/each}
  </section>
  {#if list.surnames}
    <Check
      label="Surnames come first, as in Lee, Ann"
      bind:checked={() => list.surnames === 'first', (value) => (isSurnameFirst = value)}
    />
  {/if}
</div>

<style>
  div {
    font-size: var(--text-sm);
  }
  section {
    max-height: 10.5rem;
    margin-top: var(--space-1);
    overflow: auto;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px var(--space-1);
    padding-block: 2px;
    overflow-wrap: anywhere;
  }
  span {
    padding-inline: var(--space-1);
    border: 1px solid var(--line);
    border-radius: 0.375rem;
  }
  small {
    color: var(--muted);
  }
  .note {
    color: var(--warning);
  }
</style>
