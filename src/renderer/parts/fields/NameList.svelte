<!-- @component Bowlers' names, typed with commas between or pasted as a list. A regular has to be picked. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star'
  import UserPlus from '@lucide/svelte/icons/user-plus'
  import X from '@lucide/svelte/icons/x'
  import type { ListedRegular } from '../../../main/features/regulars'
  import { standInName } from '../../../shared/names'
  import { shortDay } from '../../../shared/time'
  import { call } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import Key from '../../ui/Key.svelte'
  import { pastedNames, typedNames, type Named } from './name-list'

  /** `bowlers` includes the name that is still being typed. */
  let { label, bowlers = $bindable() }: { label: string; bowlers: Named[] } = $props()
  const id = $props.id()

  const given = bowlers
  let settled = $state.raw(given)
  let text = $state('')
  let input: HTMLInputElement
  let suggested = $state.raw({ text: '', regulars: [] as readonly ListedRegular[] })
  let highlighted = $state(-1)
  /** Of a list that was just pasted. */
  let otherReading = $state.raw<Named[] | null>(null)

  const mostOffered = 3
  const offered = $derived(
    (text ? suggested.regulars : [])
      .filter((regular) => !settled.some(({ regularId }) => regularId === regular.id))
      .slice(0, mostOffered),
  )

  async function suggest(typed: string): Promise<void> {
    const answer = /^\d*$/.test(typed) ? null : await call('regulars.suggest', { text: typed })
    if (typed === text) suggested = { text, regulars: answer?.ok ? answer.value : [] }
  }

  function pick({ id: regularId, name }: ListedRegular): void {
    update([...settled, { name, regularId }], '')
    input.focus()
  }

  function update(nowSettled: Named[], nowText: string): void {
    settled = nowSettled
    text = nowText
    bowlers = [...settled, ...typedNames(text)]
    highlighted = -1
    otherReading = null
    void suggest(text)
  }

  function oninput(): void {
    const lastComma = input.value.lastIndexOf(',')
    update(
      [...settled, ...typedNames(input.value.slice(0, lastComma + 1))],
      input.value.slice(lastComma + 1).trimStart(),
    )
    if (input.value !== text) input.value = text
  }

  function onpaste(event: ClipboardEvent): void {
    const { names, otherwise } = pastedNames(event.clipboardData?.getData('text/plain') ?? '')
    if (names.length < 2) return
    event.preventDefault()
    take([...bowlers, ...names], otherwise && [...bowlers, ...otherwise])
  }

  function take(reading: Named[], other: Named[] | null): void {
    update(reading, '')
    otherReading = other
    input.focus()
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    const chosen = offered[highlighted]
    // Suggestions for fewer letters are never highlighted, or quick fingers would pick someone unseen.
    if (step && suggested.text === text)
      highlighted = Math.max(-1, Math.min(offered.length - 1, highlighted + step))
    else if (chosen && (event.key === 'Enter' || event.key === ',')) pick(chosen)
    else if (chosen && event.key === 'Escape') highlighted = -1
    else if (event.key === 'Backspace' && text === '' && !event.repeat)
      update(settled.slice(0, -1), settled.at(-1)?.name ?? '')
    else return
    event.preventDefault()
    event.stopPropagation()
  }
</script>

<div>
  <div class="row head">
    <label for={id}>{label}</label>
    {#if otherReading}
      <button type="button" class="other" onclick={() => otherReading && take(otherReading, settled)}>
        {otherReading.length < settled.length ? 'One name a line' : 'Part at the commas'}: {otherReading.length}
        people
      </button>
    {/if}
    {#if offered.length > 0}<span class="muted">Regulars <Key key="↓" /></span>{/if}
    <div
      id="{id}-regulars"
      class="row offers"
      role="listbox"
      aria-label="Regulars"
      hidden={offered.length === 0}
    >
      {#each offered as regular, index (regular.id)}
        {const hasNamesake = $derived(
          offered.some((other) => other !== regular && other.name === regular.name),
        )}
        <button
          type="button"
          role="option"
          id="{id}-{index}"
          class="clip"
          tabindex="-1"
          aria-selected={index === highlighted}
          onclick={() => pick(regular)}
        >
          {regular.name}
          {#if hasNamesake}({regular.lastDay ? shortDay(regular.lastDay) : `no. ${regular.id}`}){/if}
        </button>
      {/each}
    </div>
  </div>
  <div class="row">
    <div class="box grow" data-unsaved={settled.length !== given.length || undefined}>
      {#each settled as { name, regularId }, index (index)}
        {const shown = $derived(name || standInName(index + 1))}
        <span class="chip row">
          {#if regularId}<span class="star" role="img" aria-label="Regular">
              <Star size="0.875rem" />
            </span>{/if}
          <span class="clip">{shown}</span>
          <button
            type="button"
            tabindex="-1"
            aria-label="Remove {shown}"
            onclick={() => update(settled.toSpliced(index, 1), text)}
          >
            <X size="0.875rem" />
          </button>
        </span>
      {/each}
      <input
        {id}
        bind:this={input}
        value={text}
        aria-autocomplete="list"
        aria-controls="{id}-regulars"
        aria-activedescendant={highlighted < 0 ? undefined : `${id}-${highlighted}`}
        autocomplete="off"
        placeholder={settled.length === 0 ? 'Names with commas between, or just how many' : ''}
        {oninput}
        {onpaste}
        {onkeydown}
      />
    </div>
    <Button
      icon={UserPlus}
      label="One more, with no name"
      repeats
      tabindex={-1}
      onclick={() => update([...bowlers, { name: '' }], '')}
    />
  </div>
</div>

<style>
  .head {
    align-items: baseline;
    height: 1.75rem;
    margin-bottom: var(--space-1);
    font-size: var(--text-sm);
    line-height: 1.625rem;
    white-space: nowrap;
  }
  label {
    margin-right: auto;
    font-weight: 600;
  }
  .offers {
    gap: var(--space-1);
    min-width: 0;
  }
  .offers[hidden] {
    display: none;
  }
  .other,
  [role='option'] {
    padding: 0 0.625rem;
    border: 1px solid var(--line-strong);
    border-radius: 1rem;
    font-weight: 600;
  }
  [aria-selected='true'] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .star {
    display: flex;
    margin-right: var(--space-1);
    color: var(--accent);
  }
  .box {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
    max-height: 11rem;
    padding: var(--space-1);
    overflow: auto;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }
  .box:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  input {
    flex: 1 1 8rem;
    min-height: 2rem;
    padding-inline: 0.375rem;
    border: 0;
    outline: 0;
  }
  .chip {
    gap: 0;
    max-width: 100%;
    padding-left: 0.625rem;
    border-radius: 1rem;
    background: var(--accent-soft);
    font-weight: 600;
  }
  .chip button {
    display: grid;
    place-items: center;
    width: 1.75rem;
    height: 2rem;
  }
</style>
