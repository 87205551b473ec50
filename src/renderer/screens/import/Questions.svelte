<script lang="ts">
  import { untrack } from 'svelte'
  import FormatField from '../../parts/fields/FormatField.svelte'
  import { counted } from '../../ui/counted'
  import Field from '../../ui/forms/Field.svelte'
  import { draft, type Preview } from './draft.svelte'

  let { preview }: { preview: Preview } = $props()

  const { bowler, date, dateOrder } = $derived(draft.choices)
  const asksOrder = $derived(preview.problem?.code === 'date-order')
  const unchosenOrder = $derived.by(() => {
    if (asksOrder) return 'Choose…'
    return dateOrder || !preview.dateOrder
      ? 'From the file'
      : `Found: ${preview.dateOrder === 'dmy' ? 'day' : 'month'} first`
  })
  const reminder = $derived(
    [
      preview.counts.rejected > 0 &&
        `${counted(preview.counts.rejected, 'row')} cannot be imported: see Rejected.`,
      preview.matches.length > 0 &&
        `${counted(preview.matches.length, 'name')} may belong to a regular: see Regulars.`,
    ]
      .filter(Boolean)
      .join(' '),
  )

  const question = $derived.by(() => {
    if (draft.failure) return draft.failure
    if (asksOrder) return `${preview.problem?.message} Choose the order of dates.`
    if (preview.problem) return 'No games were found. Say below what the columns hold.'
    const missing = [preview.lacks.bowler && !bowler && 'name', preview.lacks.date && !date && 'date'].filter(
      Boolean,
    )
    return missing.length > 0
      ? `Games with no ${missing.join(' or ')} are left out until you give one here.`
      : null
  })
</script>

<section class="card row" aria-label="How to read the file">
  <div class="field">
    <FormatField bind:value={() => draft.choices.format, (format) => draft.change({ format })} />
  </div>
  <div class={['field', { asked: asksOrder }]}>
    <Field label="Order of dates">
      <select bind:value={() => dateOrder ?? null, (dateOrder) => draft.change({ dateOrder })}>
        <option value={null}>{unchosenOrder}</option>
        <option value="dmy">Day first: 31/12</option>
        <option value="mdy">Month first: 12/31</option>
      </select>
    </Field>
  </div>
  {#if preview.lacks.bowler}
    <div class={['field', { asked: !bowler }]}>
      <Field label="Bowler, where there is none">
        <input
          maxlength="60"
          value={bowler}
          onchange={({ currentTarget }) => draft.change({ bowler: currentTarget.value })}
        />
      </Field>
    </div>
  {/if}
  {#if preview.lacks.date}
    <div class={['field', { asked: !date }]}>
      <Field label="Date, where there is none">
        <input
          type="date"
          min="1900-01-01"
          max="2199-12-31"
          onchange={({ currentTarget: { value, validity } }) =>
            draft.change({ date: (validity.valid && value) || undefined })}
          {@attach (input) => void (input.value ||= untrack(() => date) ?? '')}
        />
      </Field>
    </div>
  {/if}
  <div class="grow words">
    {#if question}<p class="warning-box" role="alert">{question}</p>{:else if reminder}<p>{reminder}</p>{/if}
    {#each preview.notes.slice(0, 4) as note, index (index)}<p class="muted">{note}</p>{/each}
  </div>
</section>

<style>
  section {
    align-items: end;
    gap: var(--space-3);
  }
  .field {
    flex: none;
    width: 12.5rem;
  }
  .asked :global(:is(input, select)) {
    border-color: var(--warning);
    background: var(--warning-soft);
  }
  .words {
    display: grid;
    align-content: center;
    min-height: var(--control);
    font-size: var(--text-sm);
  }
</style>
