<!-- @component Draws a modal dialog and takes its keys. `Dialog` adds the care for what is typed in it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Snippet } from 'svelte'
  import type { HTMLFormAttributes } from 'svelte/elements'
  import Button from './Button.svelte'
  import { keyName } from './input/keys'
  import ToastList from './ToastList.svelte'
  import { toasts } from './toasts.svelte'

  interface Props extends HTMLFormAttributes {
    title: string
    accept?: string
    /** A letter that accepts, where Enter must not. */
    acceptKey?: string
    isDestructive?: boolean
    dismiss: string
    onaccept: () => void
    oncancel: () => void
    widthRem?: number
    refusal?: string | null
    actions?: Snippet
    children: Snippet
  }

  let {
    title,
    accept,
    acceptKey,
    isDestructive,
    dismiss,
    onaccept,
    oncancel,
    widthRem = 28,
    refusal,
    actions,
    children,
    ...rest
  }: Props = $props()
  const titleId = $props.id()
  let form: HTMLFormElement

  $effect(() => toasts.enterDialog(titleId))

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault()
    onaccept()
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
    const places = accept && !acceptKey ? 'select, dialog, [role=listbox], section[tabindex]' : 'select'
    return !defaultPrevented && target instanceof Element && target.matches(places)
  }

  function onkeydown(event: KeyboardEvent): void {
    event.stopPropagation()
    if (event.key === 'Escape') {
      event.preventDefault()
      oncancel()
    } else if (keyName(event) === acceptKey) {
      event.preventDefault()
      onaccept()
    } else if (event.key === 'Enter' && event.repeat) {
      event.preventDefault()
    } else if (event.key === 'Enter' && leavesEnterUnused(event)) {
      event.preventDefault()
      form.requestSubmit()
    }
  }
</script>

<dialog {@attach show} aria-labelledby={titleId} style:width="{widthRem}rem" {onkeydown} {oncancel}>
  <form bind:this={form} {onsubmit} {...rest}>
    <header class="row">
      <h2 id={titleId} class="grow clip">{title}</h2>
      <Button variant="quiet" icon={X} label="Close" tabindex={-1} onclick={oncancel} />
    </header>
    <div class="body stack" {...acceptKey && { tabindex: -1, 'data-autofocus': true }}>
      {@render children()}
    </div>
    {#if refusal}<p role="alert">{refusal}</p>{/if}
    <footer class={['row', { isDestructive }]}>
      {@render actions?.()}
      <span class="grow"></span>
      <Button key="Esc" onclick={oncancel}>{dismiss}</Button>
      {#if accept}<Button type="submit" variant="primary" key={acceptKey ?? 'Enter'}>{accept}</Button>{/if}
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
  .body[data-autofocus] {
    outline: 0;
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
  .isDestructive {
    --accent: var(--danger);
  }
</style>
