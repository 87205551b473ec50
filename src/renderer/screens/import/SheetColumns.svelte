<script lang="ts">
  import Choice from '../../ui/forms/Choice.svelte'
  import DateInput from './DateInput.svelte'
  import { draft, type Preview } from './draft.svelte'

  type Sheet = Preview['sheets'][number]
  type Meaning = Sheet['columns'][number]['meaning']

  let { sheets }: { sheets: readonly Sheet[] } = $props()

  const meaningNames: Record<Meaning, string> = {
    ignore: 'Not used',
    bowler: 'Bowler',
    firstName: 'First name',
    lastName: 'Last name',
    date: 'Date',
    time: 'Time',
    lane: 'Lane',
    format: 'Format',
    ball: 'One ball',
    frame: 'One frame',
    marks: 'All balls',
    total: 'Score',
    bowlerScore: 'Their score',
    series: 'Series',
    absent: 'Absent',
    bumpers: 'Bumpers',
    handicap: 'Handicap',
    baker: 'Baker order',
    detail: 'Detail',
  }
  const repeatable: readonly Meaning[] = [
    'ignore',
    'ball',
    'frame',
    'marks',
    'total',
    'bowlerScore',
    'series',
    'absent',
  ]

  const layouts = $derived<[Sheet['layout'], string][]>([
    ['table', 'A table'],
    ['lines', 'A game a line'],
    ...(sheets.length > 1 ? [['skip', 'Leave out'] as ['skip', string]] : []),
  ])

  let picked = $state<number>()
  const index = $derived(
    picked !== undefined && picked < sheets.length
      ? picked
      : Math.max(
          0,
          sheets.findIndex(({ obstacle }) => !obstacle),
        ),
  )
  const sheet = $derived(sheets[index])

  /** A meaning that only one column can have is taken from the column that had it. */
  function setMeaning(column: number, chosen: Meaning): void {
    const current =
      draft.choices.sheets?.[index]?.meanings ?? sheet?.columns.map(({ meaning }) => meaning) ?? []
    const meanings = current.map((meaning, at) =>
      at === column ? chosen : meaning === chosen && !repeatable.includes(chosen) ? 'ignore' : meaning,
    )
    picked = index
    void draft.changeSheet(index, { layout: 'table', meanings })
  }

  function setLayout(layout: Sheet['layout']): void {
    picked = index
    void draft.changeSheet(index, { layout })
  }
</script>

{#if sheet}
  <section class="card" aria-labelledby="columns-title">
    <header class="row">
      <h2 id="columns-title">{sheet.layout === 'table' ? 'Columns' : 'Lines'}</h2>
      {#if sheets.length > 1}
        <select aria-label="Sheet" bind:value={() => index, (value) => (picked = value)}>
          {#each sheets as { name, obstacle }, at (at)}
            <option value={at}>{name}{obstacle ? ' (left out)' : ''}</option>
          {/each}
        </select>
      {/if}
      {#if sheets.length > 1 && !sheet.obstacle}
        {#key index}
          {const given = $derived(draft.choices.sheets?.[index])}
          {#if sheet.assumed.bowler !== undefined}
            <label class="row">
              This sheet’s bowler
              <input
                maxlength="60"
                value={given?.bowler}
                placeholder={draft.choices.bowler || sheet.assumed.bowler}
                onchange={({ currentTarget }) => draft.changeSheet(index, { bowler: currentTarget.value })}
              />
            </label>
          {/if}
          {#if sheet.assumed.date !== undefined}
            <label class="row">
              This sheet’s date
              <DateInput value={given?.date} onchange={(date) => draft.changeSheet(index, { date })} />
            </label>
          {/if}
        {/key}
      {/if}
      <p class="muted grow clip" title={sheet.obstacle}>
        {(sheets.length > 1 ? sheet.obstacle : null) ??
          (sheet.layout === 'table'
            ? 'The first rows of the file. Change any column that was misread.'
            : 'The first lines of the file.')}
      </p>
      <Choice label="Layout" hideLabel options={layouts} bind:value={() => sheet.layout, setLayout} />
    </header>
    <div class="scroll">
      <table class="list">
        {#if sheet.columns.length > 0}
          <thead>
            <tr>
              <th scope="col" class="number">Row</th>
              {#each sheet.columns as { label, meaning }, column (column)}
                {const name = $derived(label || `Column ${column + 1}`)}
                <th scope="col">
                  <div class="clip" title={label}>{name}</div>
                  <select
                    aria-label="Meaning of {name}"
                    class={{ used: meaning !== 'ignore' && meaning !== 'series' }}
                    value={draft.choices.sheets?.[index]?.meanings?.[column] ?? meaning}
                    onchange={({ currentTarget }) => setMeaning(column, currentTarget.value as Meaning)}
                  >
                    {#each Object.entries(meaningNames) as [value, text] (value)}<option {value}>
                        {text}
                      </option>{/each}
                  </select>
                </th>
              {/each}
            </tr>
          </thead>
        {/if}
        <tbody>
          {#each sheet.rows as { number, cells }, at (at)}
            <tr>
              <td class="number muted">{number}</td>
              {#each sheet.columns as { meaning }, column (column)}
                <td class={['clip', { muted: meaning === 'ignore' || meaning === 'series' }]}>
                  {cells[column]}
                </td>
              {:else}
                <td class="clip line">{cells.join(' ')}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  </section>
{/if}

<style>
  header {
    gap: var(--space-3);
  }
  label {
    white-space: nowrap;
  }
  label :global(input) {
    width: 10rem;
  }
  .scroll {
    overflow-x: auto;
  }
  table.list {
    width: auto;
  }

  table.list :is(th, td) {
    max-width: 16rem;
    padding: var(--space-1);
    font-size: var(--text-sm);
  }
  table.list tbody tr:last-child td {
    border-bottom: 0;
  }
  table.list :is(th, td).number {
    width: 2.5rem;
    padding-right: var(--space-3);
    vertical-align: bottom;
  }
  table.list td.line {
    max-width: 60rem;
  }
  th select {
    min-height: 1.875rem;
    margin: 0.125rem 0;
    padding: 0 var(--space-1);
    font-size: var(--text-sm);
  }
  select.used {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
