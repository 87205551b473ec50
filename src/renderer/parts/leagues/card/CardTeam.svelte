<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { BowlerRecord, CardView, SideResult } from '../../../../main/features/leagues'
  import Button from '../../../ui/Button.svelte'
  import Check from '../../../ui/forms/Check.svelte'
  import {
    addRelief,
    isAway,
    pick,
    removeRelief,
    scoreIn,
    toggleAbsent,
    typedIn,
    type DraftRow,
    type DraftSide,
  } from './draft'

  let { card, result, side = $bindable() }: { card: CardView; result: SideResult; side: DraftSide } = $props()

  const { rules, members } = $derived(card)
  /** With no box left to fill, typing starts at the first. */
  const isFull = $derived(
    card.sides.every(({ forfeit, rows }) => forfeit || rows.every(({ games }) => !games.includes(null))),
  )
  const playing = $derived(card.sides.map(({ teamId }) => teamId))
  const groups = $derived<[string, BowlerRecord[]][]>([
    [result.team.name, members.filter(({ teamId }) => teamId === side.teamId)],
    ['Substitutes', members.filter(({ teamId }) => teamId === null)],
    [
      'From other teams',
      members
        .filter(
          ({ id, teamId }) =>
            teamId !== null &&
            teamId !== side.teamId &&
            (!playing.includes(teamId) || result.rows.some((row) => row.memberId === id)),
        )
        .sort((a, b) => a.name.localeCompare(b.name)),
    ],
  ])

  const nameOf = ({ memberId, position }: DraftRow): string =>
    members.find(({ id }) => id === memberId)?.name ?? `Position ${position}`
  const added = (boxes: readonly string[]): number | '' =>
    boxes.reduce((all, box) => all + (scoreIn(box) ?? 0), 0) || ''
</script>

<section aria-label={result.team.name}>
  <header class="row">
    <h3 class="grow clip">{result.team.name}</h3>
    <Check label="Forfeit" bind:checked={side.forfeit} />
  </header>
  <table>
    <thead>
      <tr>
        <th scope="col" class="who">Bowler (average)</th>
        {#each { length: rules.games }, game (game)}<th scope="col">Game {game + 1}</th>{/each}
        <th scope="col">Series</th>
        <td></td>
      </tr>
    </thead>
    <tbody>
      {#each side.rows as row, index (row)}
        {const isRelief = $derived(side.rows[index - 1]?.position === row.position)}
        {const bowling = $derived(result.rows.find(({ memberId }) => memberId === row.memberId)?.boxes)}
        <tr>
          <td class={['who', { relief: isRelief }]}>
            <select
              aria-label="{isRelief ? 'Later bowler' : 'Bowler'} {row.position}"
              bind:value={() => row.memberId, (memberId) => pick(side, row, memberId)}
            >
              {#each groups.filter(([, list]) => list.length > 0) as [label, list], group (group)}
                <optgroup {label}>
                  {#each list as { id, name, nextAverage } (id)}<option value={id}>
                      {name} ({nextAverage ?? 'new'})
                    </option>{/each}
                </optgroup>
              {/each}
              <option value={null}>{isRelief ? 'Pick a substitute' : 'Vacancy'}</option>
            </select>
          </td>
          {#each row.boxes as box, game (game)}
            <td>
              <input
                data-game={game}
                data-autofocus={(box === '' || isFull) && row.memberId !== null && !side.forfeit
                  ? ''
                  : undefined}
                aria-label="{nameOf(row)}, game {game + 1}"
                aria-invalid={typedIn(box) === undefined}
                inputmode="numeric"
                autocomplete="off"
                maxlength="3"
                disabled={row.memberId === null || side.forfeit}
                placeholder={row.memberId === null && !isRelief
                  ? `${rules.vacancyScore}`
                  : bowling?.[game]?.kind === 'bowling'
                    ? `${bowling[game].pins}…`
                    : ''}
                bind:value={row.boxes[game]}
              />
            </td>
          {/each}
          <td class="sum">{added(row.boxes)}</td>
          <td class="tools">
            {#if isRelief}
              <Button
                variant="quiet"
                icon={X}
                label="Remove the later bowler"
                onclick={() => removeRelief(side, row)}
              />
            {:else if row.memberId !== null && !side.forfeit}
              <Button
                variant="quiet"
                label="{nameOf(row)} is absent"
                aria-pressed={row.boxes.some(isAway) && !row.boxes.includes('')}
                disabled={row.boxes.every((box) => scoreIn(box) !== null)}
                onclick={() => toggleAbsent(row)}
              >
                Absent
              </Button>
              {#if rules.games > 1}
                <Button
                  variant="quiet"
                  label="Sub for {nameOf(row)}’s later games"
                  onclick={() => addRelief(side, row)}
                >
                  + Sub
                </Button>
              {/if}
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" class="who">Pins typed</th>
        {#each { length: rules.games }, game (game)}
          <td class="sum">{added(side.rows.map(({ boxes }) => boxes[game] ?? ''))}</td>
        {/each}
        <td class="sum">{added(side.rows.flatMap(({ boxes }) => boxes))}</td>
      </tr>
    </tfoot>
  </table>
</section>

<style>
  section {
    flex: 1 1 calc(22rem + var(--games) * 3.5rem);
    min-width: 0;
  }
  table {
    width: 100%;
    border-spacing: 2px;
  }
  th {
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
    white-space: nowrap;
  }
  .who {
    width: 100%;
    max-width: 0;
    text-align: left;
  }
  .relief {
    padding-left: var(--space-4);
  }
  select {
    width: 100%;
  }
  input {
    width: 3.25rem;
    padding-inline: 0;
    font-weight: 600;
    text-align: center;
    text-transform: uppercase;
  }
  input:disabled {
    border-color: var(--line);
    background: var(--sunken);
  }
  input[aria-invalid='true'] {
    border-color: var(--danger);
    background: var(--danger-soft);
  }
  .sum {
    min-width: 2.75rem;
    font-weight: 700;
    text-align: center;
  }
  .tools {
    white-space: nowrap;
  }
  .tools :global(button) {
    padding-inline: var(--space-1);
    color: var(--accent);
  }
</style>
