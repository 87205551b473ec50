<!-- @component A grid of scratch totals. Only the boxes that were typed in are saved, so the lanes may go on meanwhile. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { TournamentView } from '../../../main/features/tournaments'
  import { attempt, call, reviewed } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'

  let { own, round, onclose }: { own: TournamentView; round: number; onclose: () => void } = $props()

  const { id: tournamentId, perfectScore, grids } = untrack(() => own)
  const shown = untrack(() => grids.filter((grid) => (grid.round === 0) === (round === 0)))
  const typed = $state(shown.map(({ rows }) => rows.map(({ pins }) => pins.map((each) => `${each ?? ''}`))))
  const gameCount = shown[0]?.rows[0]?.pins.length ?? 1

  const boxes = shown.flatMap((grid, at) =>
    grid.rows.flatMap(({ entryId, place, pins }, row) =>
      pins.map((was, game) => ({ at, row, was, entryId, place, game, round: grid.round })),
    ),
  )
  const firstEmpty = boxes.toSorted((a, b) => a.game - b.game).find(({ was }) => was === null) ?? boxes[0]

  async function onaccept() {
    const changed = boxes.flatMap(({ at, row, was, ...box }) => {
      const text = typed[at]?.[row]?.[box.game]?.trim()
      const pins = text ? Number(text) : null
      return pins === was ? [] : { ...box, pins }
    })
    const answer = await reviewed(call('tournaments.saveScores', { tournamentId, boxes: changed }))
    return answer.ok && answer.shortfall
      ? { ok: false as const, message: 'The scores that were not saved are still here.' }
      : answer
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const step = { ArrowDown: gameCount, ArrowUp: -gameCount }[event.key]
    if (!step) return
    event.preventDefault()
    const inputs = [...(event.currentTarget.form?.querySelectorAll('input') ?? [])]
    const next = inputs[inputs.indexOf(event.currentTarget) + step]
    next?.focus()
    next?.select()
  }

  function holdBack(input: HTMLInputElement): void {
    const isScore = /^\s*\d{0,3}\s*$/.test(input.value) && Number(input.value) <= perfectScore
    input.setCustomValidity(isScore ? '' : `A game is from 0 to ${perfectScore}.`)
  }

  async function clear(round: number): Promise<void> {
    if ((await attempt('tournaments.clearRollOffs', { tournamentId, round })).ok) onclose()
  }
</script>

<Dialog
  title={round === 0 ? 'Qualifying scores' : 'Scores in the finals'}
  accept="Save"
  {onaccept}
  {onclose}
  widthRem={Math.max(30, 20 + 4.5 * gameCount)}
>
  <p class="muted">Scratch totals. Tab moves along, and ↓ down a game.</p>
  {#each shown as grid, at (grid.round)}
    <table class="list" aria-label={grid.title}>
      <thead>
        <tr>
          {#if round === 0}<th scope="col" class="lane">Lane</th>{/if}
          <th scope="col">{round === 0 ? 'Bowler' : grid.title}</th>
          {#each { length: gameCount }, game (game)}<th scope="col" class="number box">
              {round === 0 ? `Game ${game + 1}` : 'Pins'}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each grid.rows as { name, lane }, row (row)}
          {const texts = $derived(typed[at]?.[row] ?? [])}
          <tr>
            {#if round === 0}<td class="muted">{lane}</td>{/if}
            <th scope="row">{name}</th>
            {#each { length: gameCount }, game (game)}
              <td class="box">
                <input
                  inputmode="numeric"
                  autocomplete="off"
                  aria-label="{name}, {round === 0 ? `game ${game + 1}` : grid.title.toLowerCase()}"
                  data-autofocus={(firstEmpty?.at === at &&
                    firstEmpty.row === row &&
                    firstEmpty.game === game) ||
                    undefined}
                  oninput={({ currentTarget }) => holdBack(currentTarget)}
                  {onkeydown}
                  bind:value={texts[game]}
                />
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if grid.hasRollOff}
      <div><Button typed="ask" onclick={() => clear(grid.round)}>Clear the roll-off</Button></div>
    {/if}
  {/each}
</Dialog>

<style>
  table.list tbody :is(th, td) {
    padding-block: 2px;
  }
  thead th {
    position: sticky;
    top: calc(-1 * var(--space-3));
    background: var(--surface);
  }
  .lane {
    width: 3rem;
  }
  table.list .box {
    width: 4.5rem;
    padding-inline: 2px;
  }
  input {
    width: 100%;
    scroll-margin-top: 2.5rem;
    min-height: 1.875rem;
    text-align: right;
  }
  input:invalid {
    border-color: var(--danger);
    background: var(--danger-soft);
  }
</style>
