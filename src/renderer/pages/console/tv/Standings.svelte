<!-- @component A board on a TV: a table, a page at a time, or a bracket. -->
<script lang="ts">
  import type { Board } from '../../../../main/ipc'
  import Bracket from './Bracket.svelte'

  let { board, centreName, logo }: { board: Board | null; centreName: string; logo: string | null } = $props()

  const rowsAtOnce = 10
  const pageMs = 10_000

  let turn = $state(0)
  const title = $derived(board?.title ?? centreName)
  const pageCount = $derived(
    board?.bracket ? 1 : Math.max(1, Math.ceil((board?.rows.length ?? 0) / rowsAtOnce)),
  )
  const first = $derived((turn % pageCount) * rowsAtOnce)
  const widest = $derived(board?.columns.findIndex(({ isNumber }) => !isNumber))

  // Another board starts at its first page.
  $effect(() => {
    void title
    turn = 0
    const timer = setInterval(() => turn++, pageMs)
    return () => clearInterval(timer)
  })
</script>

<section>
  <header class="row">
    <div class="grow">
      <h1 class="clip">{title}</h1>
      <p class="muted clip">{board?.subtitle}</p>
    </div>
    {#if pageCount > 1}<p class="muted page">Page {(turn % pageCount) + 1} of {pageCount}</p>{/if}
    {#if logo}<img src={logo} alt="" />{/if}
  </header>
  {#if board?.bracket}
    <Bracket rounds={board.bracket} />
  {:else if board && board.rows.length > 0}
    <table style:font-size="{Math.min(1, 7 / board.columns.length) ** 0.7}em">
      <thead>
        <tr>
          {#each board.columns as { label, isNumber }, column (column)}
            <th scope="col" class={{ number: isNumber, widest: column === widest }}>{label}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each board.rows.slice(first, first + rowsAtOnce) as cells, row (first + row)}
          <tr>
            {#each cells as cell, column (column)}
              <td class={{ number: board.columns[column]?.isNumber, 'widest clip': column === widest }}>
                {cell}
              </td>
            {/each}
          </tr>
          {#if board.cut?.after === first + row + 1}
            <tr class="cut"><td colspan={board.columns.length}>{board.cut.label}</td></tr>
          {/if}
        {/each}
      </tbody>
    </table>
  {:else}
    <p class="empty muted">{board ? 'Nobody yet' : 'Nothing to show just now'}</p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: 2.5vh 3vw;
    overflow: hidden;
    font-size: min(4.6vh, 2.7vw);
    cursor: none;
  }
  header {
    flex: none;
    align-items: flex-start;
    gap: 0.7em;
    height: 12.5vh;
  }
  h1 {
    font-size: 1.3em;
    line-height: 1.2;
  }
  header p {
    font-size: 0.62em;
  }
  .page {
    flex: none;
    line-height: 9vh;
  }
  img {
    max-width: 20vw;
    height: 9vh;
    object-fit: contain;
    padding: 0.8vh;
    border-radius: 1vh;
    background: #fff;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-weight: 600;
    white-space: nowrap;
  }
  th {
    height: 5vh;
    padding: 0 0.9em;
    color: var(--muted);
    font-size: 0.6em;
    text-align: left;
  }
  td {
    height: 7.2vh;
    padding: 0 0.54em;
  }
  tbody tr:nth-child(odd) {
    background: var(--surface);
  }
  .number {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .widest {
    width: 100%;
    max-width: 0;
  }
  .cut td {
    height: 3.4vh;
    background: var(--warning);
    color: var(--page);
    font-size: 2.4vh;
    text-align: center;
  }
  .empty {
    margin: auto;
    padding-bottom: 11vh;
    font-size: 1.4em;
  }
</style>
