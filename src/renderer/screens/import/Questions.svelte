<script lang="ts">
  import { counted } from '../../../shared/wording'
  import FormatField from '../../parts/fields/FormatField.svelte'
  import Check from '../../ui/forms/Check.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import DateInput from './DateInput.svelte'
  import { draft, type Preview } from './draft.svelte'

  let { preview }: { preview: Preview } = $props()

  const { bowler, date, dateOrder, year, allowFuture = false } = $derived(draft.choices)
  const rejects = (wanted: string): boolean => preview.rejected.some(({ code }) => code === wanted)
  const lacksName = $derived(rejects('no-bowler'))
  // A row with neither is rejected for its name.
  const lacksDate = $derived(
    rejects('no-date') ||
      (lacksName &&
        !date &&
        preview.sheets.some(({ obstacle, assumed }) => !obstacle && assumed.date === '')),
  )
  const asksYear = $derived(preview.problem?.code === 'no-year')
  const assumedName = $derived(preview.sheets.length === 1 ? preview.sheets[0]?.assumed.bowler : undefined)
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
        `${counted(preview.matches.length, 'name')} ${preview.matches.every(({ earlierId }) => earlierId) ? 'will count for a regular, as before' : 'may belong to a regular'}: see Regulars.`,
    ]
      .filter(Boolean)
      .join(' '),
  )

  const question = $derived.by(() => {
    if (draft.failure) return draft.failure
    if (asksOrder) return `${preview.problem?.message} Choose the order of dates.`
    if (asksYear) return `${preview.problem?.message} Give the year in which the file begins.`
    if (preview.problem)
      return `${preview.problem.message} If it does hold games, say below what the columns are.`
    const missing = [lacksName && 'name', lacksDate && 'date'].filter(Boolean)
    if (missing.length > 0)
      return `Games with no ${missing.join(' or ')} are left out until you give one here.`
    return preview.futureRows > 0
      ? `${counted(preview.futureRows, 'row')} with a date in the future will be left out. Check the ${preview.lacksYear ? 'year' : 'order of dates'}, or mend them under Rejected.`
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
  {#if asksYear || preview.lacksYear}
    <div class={['field', 'year', { asked: asksYear }]}>
      <Field label="Year">
        <input
          type="number"
          min="1900"
          max="2199"
          value={year}
          oninput={({ currentTarget: { valueAsNumber, validity } }) =>
            validity.valid && valueAsNumber && draft.change({ year: valueAsNumber })}
        />
      </Field>
    </div>
  {/if}
  {#if preview.lacks.bowler}
    <div class={['field', { asked: lacksName }]}>
      <Field label="Bowler, where there is none">
        <input
          maxlength="60"
          value={bowler}
          placeholder={assumedName}
          onchange={({ currentTarget }) => draft.change({ bowler: currentTarget.value })}
        />
      </Field>
    </div>
  {/if}
  {#if preview.lacks.date}
    <div class={['field', { asked: lacksDate }]}>
      <Field label="Date, where there is none">
        <DateInput value={date} onchange={(date) => draft.change({ date })} />
      </Field>
    </div>
  {/if}
  <div class="grow words">
    {#if question}<p class="warning-box" role="alert">{question}</p>{:else if reminder}<p>{reminder}</p>{/if}
    {#if preview.notes.length > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a list that scrolls has to be reachable by keyboard) -->
      <div class="notes" tabindex="0" role="group" aria-label="What was assumed">
        {#each preview.notes as note, index (index)}<p class="muted">{note}</p>{/each}
      </div>
    {/if}
    {#if preview.futureRows > 0 || allowFuture}
      <Check
        label="Take dates in the future as they are"
        bind:checked={() => allowFuture, (allowFuture) => draft.change({ allowFuture })}
      />
    {/if}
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
  .year {
    width: 6rem;
  }
  .asked :global(:is(input, select)) {
    border-color: var(--warning);
    background: var(--warning-soft);
  }
  .notes {
    max-height: 4lh;
    overflow-y: auto;
  }
  .words {
    display: grid;
    align-content: center;
    min-height: var(--control);
    font-size: var(--text-sm);
  }
</style>
