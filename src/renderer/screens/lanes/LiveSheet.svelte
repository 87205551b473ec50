<script lang="ts">
  import type { SheetView } from '../../../main/features/lanes'
  import { floor } from '../../parts/floor/floor.svelte'
  import Scorecard from '../../parts/scorecard/Scorecard.svelte'
  import { dialog } from './dialogs/dialogs.svelte'

  let { sheet }: { sheet: SheetView } = $props()

  const { up, upAcross } = $derived(sheet)
  // A league's bye is a pair whose second squad has nobody in it.
  const squads = $derived(sheet.squads.filter(({ lines }) => lines.length > 0))
  const rowCount = $derived(floor.lines.length)
  const highlights = $derived({
    ...(upAcross && { [upAcross.lineId]: `Up on lane ${upAcross.lane}` }),
    ...(up && { [up.lineId]: 'Up now' }),
  })
  const focusedLineId = $derived(floor.keys.target?.lineId)

  function keepInView(element: HTMLElement): void {
    // Up to eight rows always fit, and scrolling would force a layout on the path of every ball.
    if (focusedLineId && rowCount > 8)
      element.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' })
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it can scroll) -->
<div
  class={['sheet', { crowded: rowCount > 7, correcting: floor.keys.cursor }]}
  tabindex={rowCount > 8 ? 0 : -1}
  {@attach keepInView}
>
  <div class="rows" style:--rows={rowCount} style:--tables={squads.length}>
    {#each squads as squad (squad.id)}
      <Scorecard
        label={squads.length > 1 ? `Score sheet, lane ${squad.lane}` : 'Score sheet'}
        heading={squad.team ?? undefined}
        rows={squad.lines}
        format={sheet.format}
        {highlights}
        cursor={floor.keys.target}
        onpick={(place) => floor.queue.add(() => floor.keys.pick(place))}
        onname={({ id }) => (dialog.open = { kind: 'bowler', lineId: id })}
      />
    {/each}
  </div>
</div>

<style>
  /* As a length it is worked out once, and not again in each box that uses it. */
  @property --fitted-row {
    syntax: '<length>';
    inherits: true;
    initial-value: 0px;
  }
  .sheet {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    container-type: size;
    outline: 0;
  }
  .rows {
    --fitted-row: clamp(1.8125rem, (100cqh - var(--tables) * 1.5rem - 2px) / var(--rows) - 1px, 5rem);
    --row: var(--fitted-row);
    font-size: clamp(0.75rem, var(--row) * 0.27, 1.75cqw);
  }
  .crowded .rows {
    --box: max(var(--row) * 0.44, min(1.625rem, var(--row) - 0.9375rem));
    --mark-size: 1.25em;
    --name-lines: 1;
    --name-break: break-all;
    --name-width: 20%;
  }
  .correcting {
    --cursor: var(--warning);
  }
</style>
