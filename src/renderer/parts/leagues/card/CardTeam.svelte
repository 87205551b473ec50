<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Snippet } from 'svelte'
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

  type WalkIn = CardView['walkIns'][number]

  interface Props {
    card: CardView
    result: SideResult
    side: DraftSide
    /** For someone who is not in the league yet. */
    onnew: (side: DraftSide, row: DraftRow, walkIn?: WalkIn) => void
    children: Snippet
  }

  let { card, result, side = $bindable(), onnew, children }: Props = $props()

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

  const isGone = $derived(side.forfeit && !side.bowlsOn)
  const isBaker = (game: number): boolean => rules.bakerGames.includes(game + 1)

  function choose(row: DraftRow, choice: number | WalkIn | 'new' | null): void {
    if (choice === null || typeof choice === 'number') pick(side, row, choice)
    else onnew(side, row, choice === 'new' ? undefined : choice)
  }

  function toggleForfeit(game: number): void {
    const others = side.forfeitedGames.filter((each) => each !== game)
    side.forfeitedGames = others.length < side.forfeitedGames.length ? others : [...others, game]
  }

  const nameOf = ({ memberId, position }: DraftRow): string =>
    members.find(({ id }) => id === memberId)?.name ?? `Position ${position}`
  const added = (boxes: readonly string[]): number | '' =>
    boxes.reduce((all, box) => all + (scoreIn(box) ?? 0), 0) || ''
</script>

<section aria-label={result.team.name}>
  <header class="row" style:gap="var(--space-5)">
    <h3 class="grow clip">{result.team.name}</h3>
    {#if side.forfeit}<Check label="Those here bowl for their averages" bind:checked={side.bowlsOn} />{/if}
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
              bind:value={() => row.memberId, (choice) => choose(row, choice)}
            >
              {#if card.walkIns.length > 0}
                <optgroup label="On the lane">
                  {#each card.walkIns as walkIn (walkIn.lineId)}<option value={walkIn}>
                      {walkIn.name}
                    </option>{/each}
                </optgroup>
              {/if}
              {#each groups.filter(([, list]) => list.length > 0) as [label, list], group (group)}
                <optgroup {label}>
                  {#each list as { id, name, nextAverage } (id)}<option value={id}>
                      {name} ({nextAverage ?? 'new'})
                    </option>{/each}
                </optgroup>
              {/each}
              <option value="new">A new substitute…</option>
              <option value={null}>{isRelief ? 'Pick a substitute' : 'Vacancy'}</option>
            </select>
          </td>
          {#each row.boxes as box, game (game)}
            <td>
              <input
                data-game={game}
                data-autofocus={(box === '' || isFull) && row.memberId !== null && !isGone && !isBaker(game)
                  ? ''
                  : undefined}
                aria-label="{nameOf(row)}, game {game + 1}"
                aria-invalid={typedIn(box) === undefined}
                inputmode="numeric"
                autocomplete="off"
                maxlength="3"
                disabled={row.memberId === null || isGone || isBaker(game)}
                placeholder={row.memberId === null && !isRelief && !isBaker(game)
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
            {:else if row.memberId !== null && !isGone}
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
      {#if rules.bakerGames.length > 0}
        <tr>
          <th scope="row" class="who">Baker, for the team</th>
          {#each side.baker, game (game)}
            <td>
              {#if isBaker(game)}
                <input
                  data-game={game}
                  aria-label="{result.team.name}, Baker game {game + 1}"
                  aria-invalid={typedIn(side.baker[game] ?? '') === undefined}
                  inputmode="numeric"
                  autocomplete="off"
                  maxlength="3"
                  disabled={isGone}
                  bind:value={side.baker[game]}
                />
              {/if}
            </td>
          {/each}
        </tr>
      {/if}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" class="who">Pins typed</th>
        {#each { length: rules.games }, game (game)}
          <td class="sum">{added(side.rows.map(({ boxes }) => boxes[game] ?? ''))}</td>
        {/each}
        <td class="sum">{added(side.rows.flatMap(({ boxes }) => boxes))}</td>
      </tr>
      {#if rules.games > 1 && !side.forfeit}
        <tr>
          <th scope="row" class="who">Forfeit one game</th>
          {#each { length: rules.games }, game (game)}
            <td class="sum">
              <input
                type="checkbox"
                aria-label="Game {game + 1} is conceded"
                checked={side.forfeitedGames.includes(game)}
                onchange={() => toggleForfeit(game)}
              />
            </td>
          {/each}
        </tr>
      {/if}
    </tfoot>
  </table>
  {@render children()}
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
  input[data-game] {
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
