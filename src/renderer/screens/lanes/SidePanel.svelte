<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { SheetView } from '../../../main/features/lanes'
  import { floor } from '../../parts/floor/floor.svelte'
  import Keypad from '../../parts/keypad/Keypad.svelte'
  import { ranked, resultOf } from '../../parts/scorecard/result'
  import Button from '../../ui/Button.svelte'
  import { press, printSelected } from './commands'
  import OnPaper from './OnPaper.svelte'
  import SettleButton from './SettleButton.svelte'
  import StillToBowl from './StillToBowl.svelte'

  let { sheet }: { sheet: SheetView } = $props()
  const { keys } = floor
  const { play } = $derived(floor.selected.tile)
  const isBetweenTeams = $derived(sheet.squads.some(({ team, lines }) => team !== null && lines.length > 1))
</script>

<aside class="card" aria-label="Ball entry">
  {#if keys.target}
    <Keypad
      target={keys.target}
      marked={keys.marked}
      onkey={press}
      onmark={(pin) => floor.queue.add(() => keys.mark(pin))}
    />
  {:else if play?.scoring === 'paper' && !sheet.isGameOver}
    <OnPaper visitId={play.visitId} />
  {:else if sheet.stillToBowl.length > 0}
    <StillToBowl lines={floor.lines.filter(({ id }) => sheet.stillToBowl.includes(id))} />
    <SettleButton tile={floor.selected.tile} />
  {:else if sheet.isGameOver}
    <div class="result" role="status" aria-label="Result">
      <Trophy size="1.75rem" />
      <h2>Game over</h2>
      <p>{resultOf(floor.lines, isBetweenTeams)}</p>
    </div>
    <ol class="grow">
      {#each ranked(floor.lines).slice(0, 8) as line (line.id)}
        <li class="row"><span class="grow clip">{line.name}</span><b>{line.total + line.handicap}</b></li>
      {/each}
    </ol>
    <SettleButton tile={floor.selected.tile} />
    {#if play?.isFinished}
      <Button variant="primary" key="Ctrl P" onclick={printSelected}>Print their sheet</Button>
    {:else}
      <Button variant="primary" key="N" onclick={() => press('N')}>Bowl another game</Button>
    {/if}
  {:else}
    <h2>Nobody is up here</h2>
    <p class="muted">
      {sheet.upAcross?.name} is up on lane {sheet.upAcross?.lane}. Page Up and Page Down change lane.
    </p>
  {/if}
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--space-2);
    width: 17.875rem;
    padding-block: 0.625rem;
    overflow: hidden auto;
  }
  .result {
    padding: var(--space-4) var(--space-3);
    border-radius: var(--radius);
    background: var(--success-soft);
    color: var(--success);
    overflow-wrap: anywhere;
    text-align: center;
  }
  li {
    padding: 0.4rem var(--space-1);
    border-bottom: 1px solid var(--line);
  }
</style>
