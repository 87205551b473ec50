<!-- @component Bowlers' names, typed with commas between or pasted as a list. -->
<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus'
  import X from '@lucide/svelte/icons/x'
  import Button from '../ui/Button.svelte'
  import { pastedNames, typedNames, type Named } from './names'

  /** `bowlers` includes the name that is still being typed. */
  let { label, bowlers = $bindable() }: { label: string; bowlers: Named[] } = $props()
  const id = $props.id()

  let settled = $state.raw(bowlers)
  let text = $state('')

  function update(nowSettled: Named[], nowText: string): void {
    settled = nowSettled
    text = nowText
    bowlers = [...settled, ...typedNames(text)]
  }

  function oninput({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void {
    const lastComma = input.value.lastIndexOf(',')
    update(
      [...settled, ...typedNames(input.value.slice(0, lastComma + 1))],
      input.value.slice(lastComma + 1).trimStart(),
    )
    if (input.value !== text) input.value = text
  }

  function onpaste(event: ClipboardEvent): void {
    const pasted = pastedNames(event.clipboardData?.getData('text/plain') ?? '')
    if (pasted.length < 2) return
    event.preventDefault()
    update([...bowlers, ...pasted], '')
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Backspace' || text !== '' || event.repeat) return
    event.preventDefault()
    update(settled.slice(0, -1), settled.at(-1)?.name ?? '')
  }
</script>

<div>
  <label for={id}>{label}</label>
  <div class="row">
    <div class="box grow">
      {#each settled as { name }, index (index)}
        {const shown = $derived(name || `Bowler ${index + 1}`)}
        <span class="chip row">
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
        value={text}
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
      tabindex={-1}
      onclick={() => update([...bowlers, { name: '' }], '')}
    />
  </div>
</div>

<style>
  label {
    display: block;
    margin-bottom: var(--space-1);
    font-size: var(--text-sm);
    font-weight: 600;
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
