<script lang="ts">
  import type { LineView } from '../../../main/features/lanes'
  import Dialog from '../../ui/Dialog.svelte'
  import { keyName } from '../../ui/input/keys'
  import Key from '../../ui/Key.svelte'
  import { bowlerColour, notesOn } from '../scorecard/rows'

  interface Props {
    title: string
    lines: readonly LineView[]
    onpick: (line: LineView) => void
    onclose: () => void
  }

  let { title, lines, onpick, onclose }: Props = $props()

  /** Someone who was skipped is the likeliest choice, so Enter picks them. */
  const likeliestId = $derived((lines.find(({ presence }) => presence === 'skipped') ?? lines[0])?.id)

  /** Keys that were typed ahead can change the list once it is open. */
  function focusLikeliest(list: HTMLElement): void {
    if (likeliestId) list.querySelector<HTMLElement>('[data-autofocus]')?.focus()
  }

  function pick(line: LineView): void {
    onclose()
    onpick(line)
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const key = keyName(event)
    const numbered = lines[Number(key) - 1]
    const item = event.currentTarget.parentElement
    if (numbered) pick(numbered)
    else if (key === 'ArrowDown') item?.nextElementSibling?.querySelector('button')?.focus()
    else if (key === 'ArrowUp') item?.previousElementSibling?.querySelector('button')?.focus()
    else return
    event.preventDefault()
  }
</script>

<Dialog {title} {onclose}>
  <ul {@attach focusLikeliest}>
    {#each lines as line, index (line.id)}
      <li>
        <button
          type="button"
          class="row"
          style:border-color={bowlerColour(line.bowlerNo)}
          data-autofocus={line.id === likeliestId || undefined}
          {onkeydown}
          onclick={() => pick(line)}
        >
          <b class="clip">{line.name}</b>
          <span class="muted grow clip">{notesOn(line).join(' · ')}</span>
          {#if index < 9}<Key key={String(index + 1)} />{/if}
        </button>
      </li>
    {:else}
      <li class="muted">There is nobody to choose.</li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  button {
    width: 100%;
    height: 2.75rem;
    padding: 0 var(--space-3);
    border-left: 4px solid;
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--sunken);
    text-align: left;
  }
  button:hover,
  button:focus {
    background: var(--accent-soft);
  }
</style>
