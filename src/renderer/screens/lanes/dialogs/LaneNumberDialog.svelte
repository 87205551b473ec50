<script lang="ts">
  import { floor } from '../../../parts/floor/floor.svelte'
  import { isKept, tileText } from '../../../parts/floor/tile-text'
  import Dialog from '../../../ui/Dialog.svelte'
  import { keyName } from '../../../ui/input/keys'

  interface Props {
    title: string
    accept: string
    /** What else choosing this lane would do. A tap on such a lane only shows that, and the button goes ahead. */
    note?: (lane: number) => string
    onlane: (lane: number) => void
    onclose: () => void
  }

  let { title, accept, note, onlane, onclose }: Props = $props()

  let typed = $state('')
  let input: HTMLInputElement
  const tile = $derived(/^\d+$/.test(typed) ? floor.tiles[Number(typed) - 1] : undefined)
  const text = $derived(tile && tileText(tile))
  const warning = $derived(tile && note?.(tile.lane))

  function onaccept() {
    if (tile) return onlane(tile.lane)
    input.select()
    const range = `Lanes go from 1 to ${floor.tiles.length}.`
    return { ok: false, message: typed ? `There is no lane ${typed}. ${range}` : range } as const
  }

  /** With Num Lock off, the number pad would move the caret instead of typing. */
  function onkeydown(event: KeyboardEvent): void {
    const digit = keyName(event)
    if (!/^\d$/.test(digit) || digit === event.key) return
    event.preventDefault()
    input.setRangeText(digit, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end')
    typed = input.value
  }

  function choose(lane: number): void {
    typed = String(lane)
    if (warning) return input.select()
    onclose()
    onlane(lane)
  }
</script>

<Dialog {title} {accept} {onaccept} {onclose} widthRem={floor.tiles.length > 40 ? 44 : 28}>
  <input
    aria-label="Lane number"
    inputmode="numeric"
    data-transient
    maxlength="3"
    bind:value={typed}
    bind:this={input}
    {onkeydown}
  />
  <p class={['clip', warning ? 'warning-box' : 'muted']} aria-live="polite">
    {#if tile && text}{warning || [text.title, text.status].filter(Boolean).join(' · ')}{:else}Type the lane’s
      number, or choose it below.{/if}
  </p>
  <div class="lanes">
    {#each floor.tiles as each (each.lane)}
      {const { lane, play, outage } = $derived(each)}
      <button
        type="button"
        tabindex="-1"
        class={{ free: !play && outage === null && !isKept(each) }}
        aria-label="Lane {lane}"
        onclick={() => choose(lane)}
      >
        {lane}
      </button>
    {/each}
  </div>
</Dialog>

<style>
  input {
    flex: none;
    font-size: 3.5rem;
    font-weight: 700;
    text-align: center;
  }
  p {
    flex: none;
    height: 2.25rem;
    padding-block: 0;
    line-height: 2.25rem;
    text-align: center;
  }
  .lanes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2.75rem, 1fr));
    gap: var(--space-1);
  }
  button {
    height: 2.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
    font-weight: 600;
  }
  .free {
    border: 1px dashed var(--success);
    background: none;
    color: var(--success);
  }
</style>
