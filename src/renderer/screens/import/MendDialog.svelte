<!-- @component Gives one row of the file another name or date, or leaves it out. The file itself is not changed. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Check from '../../ui/forms/Check.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import { draft, type Mendable } from './draft.svelte'

  let { target, onclose }: { target: Mendable; onclose: () => void } = $props()

  const before = untrack(() => ({ bowler: target.bowler ?? '', date: target.date ?? '' }))
  let { bowler, date } = $state(before)
  let isLeftOut = $state(false)

  const changed = (now: string, was: string): string | undefined => (now && now !== was ? now : undefined)

  const mend = (): void =>
    void draft.mend(target, {
      bowler: changed(bowler.trim(), before.bowler),
      date: changed(date, before.date),
      isLeftOut,
    })
</script>

<Dialog
  title="Mend row {target.row}{target.worksheet ? ` of ${target.worksheet}` : ''}"
  accept="Mend"
  widthRem={26}
  onaccept={mend}
  {onclose}
>
  <p class="muted">
    {#if target.remedy === 'name'}{target.message} If these are a bowler’s games after all, say whose.
    {:else if target.message}{target.message} A blank keeps what the file has.
    {:else}This changes all of {target.bowler}’s games of that day in the row.{/if}
  </p>
  <Field label="Bowler">
    <input
      required={target.remedy === 'name'}
      maxlength="60"
      data-autofocus={!target.code?.endsWith('date') || undefined}
      bind:value={bowler}
    />
  </Field>
  <Field label="Date">
    <input
      type="date"
      min="1900-01-01"
      max="2199-12-31"
      data-autofocus={target.code?.endsWith('date') || undefined}
      bind:value={date}
    />
  </Field>
  {#if !target.message}<Check label="Leave the whole row out" bind:checked={isLeftOut} />{/if}
</Dialog>
