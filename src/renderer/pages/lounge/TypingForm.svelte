<!-- @component A form with a keyboard under it, which types into whichever field was last touched. -->
<script lang="ts">
  import ArrowBigUp from '@lucide/svelte/icons/arrow-big-up'
  import Delete from '@lucide/svelte/icons/delete'
  import type { Snippet } from 'svelte'

  let { onsubmit, children }: { onsubmit: () => void; children: Snippet } = $props()

  const letters = ['1234567890', 'qwertyuiop', "asdfghjkl'", 'zxcvbnm-._']
  const symbols = ['!?@#$%&*+=', '()/:;,"<>~', 'áàâäãåæçéè', 'êëíïñóöøúü']

  let form: HTMLFormElement
  let field: HTMLInputElement | null = null
  let isShifted = $state(false)
  let showsSymbols = $state(false)

  // A window without the keyboard has no focus events and draws no caret, so the field is marked here.
  function choose(target: EventTarget | null): void {
    if (!(target instanceof HTMLInputElement) || target.type === 'radio') return
    field?.removeAttribute('data-typing')
    field = target
    field.setAttribute('data-typing', '')
    capitaliseIfBlank()
  }

  function capitaliseIfBlank(): void {
    isShifted = field?.value === '' && field.type !== 'password'
  }

  function edit(change: (text: string) => string): void {
    if (!field?.isConnected) choose(form.querySelector('input:not([type=radio])'))
    if (!field) return
    field.value = [...change(field.value)].slice(0, field.maxLength).join('')
    field.dispatchEvent(new Event('input', { bubbles: true }))
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    onsubmit()
  }

  $effect(() => {
    choose(form.querySelector('input:not([type=radio])'))
    field?.focus()
  })
</script>

<form
  class="card stack"
  bind:this={form}
  novalidate
  onsubmit={submit}
  oninput={capitaliseIfBlank}
  onfocusin={({ target }) => choose(target)}
  onclickcapture={({ target }) => choose(target)}
>
  {@render children()}
  <!-- Out of the Tab order: whoever can press Tab has real keys. -->
  <div
    class="keys"
    role="group"
    aria-label="On-screen keyboard"
    data-repeats
    onpointerdown={(event) => event.preventDefault()}
  >
    {#each (showsSymbols ? symbols : letters).join('') as plain (plain)}
      {const key = $derived(isShifted ? plain.toUpperCase() : plain)}
      <button type="button" class="big" tabindex="-1" onclick={() => edit((text) => text + key)}>
        {key}
      </button>
    {/each}
    <button
      type="button"
      class="big wide"
      tabindex="-1"
      aria-label="Capitals"
      aria-pressed={isShifted}
      onclick={() => (isShifted = !isShifted)}
    >
      <ArrowBigUp size="1.25em" />
    </button>
    <button type="button" class="big wide" tabindex="-1" onclick={() => (showsSymbols = !showsSymbols)}>
      {showsSymbols ? 'abc' : '!? é'}
    </button>
    <button type="button" class="big space" tabindex="-1" onclick={() => edit((text) => `${text} `)}>
      space
    </button>
    <button
      type="button"
      class="big wide"
      tabindex="-1"
      aria-label="Delete"
      onclick={() => edit((text) => [...text].slice(0, -1).join(''))}
    >
      <Delete size="1.25em" />
    </button>
  </div>
</form>

<style>
  form :global([data-typing]) {
    border-color: var(--accent);
    outline: 0.125rem solid var(--accent);
    outline-offset: 0;
  }
  form :global(input:not([type='radio'])) {
    background: var(--page);
    font-size: 1.25rem;
    font-weight: 600;
  }
  .keys {
    --control: 2.75rem;
    display: grid;
    flex: 1;
    grid-template-columns: repeat(10, 1fr);
    gap: 0.4rem;
    max-height: 21rem;
    margin-top: auto;
  }
  .big {
    padding: 0;
    font-size: 1.25rem;
    font-weight: 600;
  }
  .wide {
    grid-column: span 2;
  }
  .space {
    grid-column: span 4;
  }
  [aria-pressed='true'] {
    background: var(--ink);
    color: var(--page);
  }
</style>
