<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Snippet } from 'svelte'
  import Button from './Button.svelte'
  import ToastList from './ToastList.svelte'
  import { toasts } from './toasts.svelte'

  interface Props {
    title: string
    /** The label of the button that Enter presses. Without it the dialog only closes. */
    accept?: string
    /** The label of the button that Esc presses, where closing cancels nothing. */
    dismiss?: string
    /** A refusal that it gives is shown, and the dialog stays open. Anything else closes it. */
    onaccept?: () => Outcome | Promise<Outcome>
    onclose: () => void
    widthRem?: number
    /** A refusal to show from the start. */
    refusal?: string | null
    /** More buttons, at the left of the foot. */
    actions?: Snippet
    children: Snippet
  }

  type Outcome = { ok: true } | { ok: false; message: string } | void

  let {
    title,
    accept,
    dismiss,
    onaccept,
    onclose,
    widthRem = 28,
    refusal = null,
    actions,
    children,
  }: Props = $props()
  const titleId = $props.id()
  let isBusy = false
  let form: HTMLFormElement

  $effect(() => toasts.enterDialog(titleId))

  function settle(outcome: Outcome): void {
    isBusy = false
    if (outcome && !outcome.ok) refusal = outcome.message
    else onclose()
  }

  // With no promise to wait for, it closes before the next key arrives.
  function submit(event: SubmitEvent): void {
    event.preventDefault()
    if (isBusy) return
    isBusy = true
    const outcome = onaccept?.()
    if (outcome instanceof Promise) void outcome.then(settle)
    else settle(outcome)
  }

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement
    dialog.showModal()
    const first = [
      '[data-autofocus]',
      'input:checked, input:not([type=radio]), select, textarea',
      '[type=submit]',
    ]
      .map((selector) => dialog.querySelector<HTMLElement>(selector))
      .find(Boolean)
    first?.focus()
    if (first instanceof HTMLInputElement) first.select()
    return () => {
      dialog.close()
      if (opener instanceof HTMLElement) opener.focus()
    }
  }

  /** A form takes Enter from its inputs, but not from a list, nor after a click on its text or its pages. */
  function leavesEnterUnused({ target, defaultPrevented }: KeyboardEvent): boolean {
    const places = accept ? 'select, dialog, [role=listbox], section[tabindex]' : 'select'
    return !defaultPrevented && target instanceof Element && target.matches(places)
  }

  function onkeydown(event: KeyboardEvent): void {
    event.stopPropagation()
    if (event.key === 'Escape') {
      event.preventDefault()
      onclose()
    } else if (event.key === 'Enter' && event.repeat) {
      event.preventDefault()
    } else if (event.key === 'Enter' && leavesEnterUnused(event)) {
      event.preventDefault()
      form.requestSubmit()
    }
  }
</script>

<dialog {@attach show} aria-labelledby={titleId} style:width="{widthRem}rem" {onkeydown} oncancel={onclose}>
  <form bind:this={form} onsubmit={submit}>
    <header class="row">
      <h2 id={titleId} class="grow clip">{title}</h2>
      <Button variant="quiet" icon={X} label="Close" tabindex={-1} onclick={onclose} />
    </header>
    <div class="body stack">{@render children()}</div>
    {#if refusal}<p role="alert">{refusal}</p>{/if}
    <footer class="row">
      {@render actions?.()}
      <span class="grow"></span>
      <Button key="Esc" onclick={onclose}>{dismiss ?? (accept ? 'Cancel' : 'Done')}</Button>
      {#if accept}<Button type="submit" variant="primary" key="Enter">{accept}</Button>{/if}
    </footer>
  </form>
  <ToastList dialogId={titleId} />
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 2rem);
    max-height: none;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    color: inherit;
    box-shadow: var(--shadow);
  }
  dialog::backdrop {
    background: rgb(12 16 24 / 55%);
  }
  form {
    display: flex;
    flex-direction: column;
    max-height: calc(100vh - 2rem);
  }
  header {
    padding: var(--space-3) var(--space-3) 0 1.25rem;
  }
  .body {
    padding: var(--space-3) 1.25rem var(--space-4);
    overflow: auto;
  }
  [role='alert'] {
    padding: var(--space-2) 1.25rem;
    background: var(--danger-soft);
    color: var(--danger);
    font-weight: 600;
  }
  footer {
    padding: var(--space-3) 1.25rem;
    border-top: 1px solid var(--line);
  }
</style>
