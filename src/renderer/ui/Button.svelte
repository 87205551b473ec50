<script lang="ts">
  import type { Component, Snippet } from 'svelte'
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import { afterAsking, afterSaving } from './forms/unsaved'
  import Key from './Key.svelte'

  interface Props extends HTMLButtonAttributes {
    variant?: 'plain' | 'primary' | 'danger' | 'quiet'
    icon?: Component<{ size?: number | string }>
    /** The key that does the same, as it is shown: `Ctrl P`. */
    key?: string
    /** For a button that is only an icon. */
    label?: string
    /** For one that leads out of a dialog or form: what was typed is saved first, or else it asks. */
    typed?: 'save' | 'ask'
    /** A stepper, which is meant to be clicked again and again. Any other takes a double click as one. */
    repeats?: boolean
    children?: Snippet
  }

  let {
    variant = 'plain',
    icon: Icon,
    key,
    label,
    typed,
    repeats,
    children,
    type = 'button',
    onclick,
    ...rest
  }: Props = $props()

  const click: typeof onclick = (event) => {
    if (typed) (typed === 'save' ? afterSaving : afterAsking)(() => onclick?.(event))
    else onclick?.(event)
  }
</script>

<button
  {type}
  class={[variant, { square: !children }]}
  aria-label={label}
  title={label && key ? `${label} (${key})` : label}
  aria-keyshortcuts={key?.replace('Ctrl ', 'Control+').replace('Alt ', 'Alt+')}
  data-repeats={repeats || undefined}
  onclick={click}
  {...rest}
>
  {#if Icon}<Icon size="1rem" />{/if}
  {@render children?.()}
  {#if key && children}<Key {key} />{/if}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    height: var(--control);
    padding: 0 0.6875rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-sm);
    font-weight: 600;
    white-space: nowrap;
  }
  button:hover:enabled {
    border-color: var(--line-strong);
  }
  button:disabled {
    opacity: 0.45;
  }
  .square {
    width: var(--control);
    padding: 0;
  }
  .primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    --key-ink: currentColor;
    --key-ground: rgb(0 0 0 / 16%);
  }
  .danger {
    color: var(--danger);
  }
  .quiet {
    border-color: transparent;
    background: none;
  }
</style>
