<!-- @component A search box over regulars, whose arrow keys move through them. Typing drops the selection. -->
<script lang="ts">
  import type { ListedRegular } from '../../../main/features/regulars'
  import { shortDay } from '../../../shared/time'

  interface Props {
    label: string
    regulars: readonly ListedRegular[]
    text: string
    selectedId: number | null
  }

  let { label, regulars, text = $bindable(), selectedId = $bindable() }: Props = $props()
  const id = $props.id()

  const index = $derived(regulars.findIndex((regular) => regular.id === selectedId))
  const activeId = $derived(index < 0 ? undefined : `${id}-${selectedId}`)

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!step) return
    event.preventDefault()
    selectedId = regulars[index + step]?.id ?? selectedId
  }

  $effect(() => document.getElementById(activeId ?? '')?.scrollIntoView({ block: 'nearest' }))
</script>

<input
  type="search"
  aria-label={label}
  placeholder={label}
  maxlength="60"
  bind:value={text}
  oninput={() => (selectedId = null)}
  {onkeydown}
  {@attach (input) => input.focus()}
/>
{#if regulars.length > 0}
  <div role="listbox" tabindex="0" aria-label="Regulars" aria-activedescendant={activeId} {onkeydown}>
    {#each regulars as regular (regular.id)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
      <div
        role="option"
        id="{id}-{regular.id}"
        aria-selected={regular.id === selectedId}
        onclick={() => (selectedId = regular.id)}
      >
        <p class="clip">{regular.name}</p>
        <small class="muted">
          {regular.lastDay ? `Last bowled ${shortDay(regular.lastDay)}` : 'No games yet'}
        </small>
      </div>
    {/each}
  </div>
{/if}

<style>
  input {
    flex: none;
    margin: var(--space-2);
  }
  [role='listbox'] {
    overflow: auto;
    border-top: 1px solid var(--line);
    outline-offset: -2px;
  }
  [role='option'] {
    padding: 0.375rem var(--space-3);
    border-bottom: 1px solid var(--line);
    cursor: pointer;
  }
  [aria-selected='true'] {
    background: var(--accent-soft);
    box-shadow: inset 0.25rem 0 var(--accent);
  }
  p {
    font-weight: 600;
  }
  small {
    font-size: var(--text-xs);
  }
</style>
