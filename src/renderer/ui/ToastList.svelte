<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import Button from './Button.svelte'
  import { clearSpot, coveredBy } from './fitting/clear-spot'
  import { toasts } from './toasts.svelte'

  let { dialogId }: { dialogId?: string } = $props()

  const shown = $derived(toasts.shownIn(dialogId))

  /** It looks again now and then, since what is under it changes, but never moves from under the pointer. */
  function keepOffControls(list: HTMLElement): () => void {
    function place(isNew: boolean): void {
      if (!isNew && list.matches(':hover')) return
      const controls = [
        ...(list.closest('dialog') ?? document).querySelectorAll(
          'button, input, select, textarea, h1, h2, [data-keep-clear]',
        ),
      ]
        .filter((control) => !list.contains(control))
        .map((control) => control.getBoundingClientRect())
      const box = list.getBoundingClientRect()
      if (!isNew && coveredBy(box, controls) === 0) return
      const { x, y } = clearSpot(box, { width: innerWidth, height: innerHeight }, controls)
      list.style.translate = `${x}px ${y}px`
    }

    const resizing = new ResizeObserver(() => place(true))
    resizing.observe(list)
    const looking = setInterval(() => place(false), 400)
    return () => {
      resizing.disconnect()
      clearInterval(looking)
    }
  }
</script>

<div class="toasts" {@attach shown.length > 0 && keepOffControls}>
  {#each shown as toast (toast)}
    <div class={['toast row', { warning: toast.isWarning }]}>
      <p class="grow" role={toast.isWarning ? 'alert' : 'status'}>{toast.text}</p>
      {#each [toast.action, toast.otherAction].filter((action) => action !== undefined) as action (action)}
        <Button
          onclick={() => {
            action.run()
            toasts.dismiss(toast)
          }}
        >
          {action.label}
        </Button>
      {/each}
      <Button variant="quiet" icon={X} label="Dismiss" onclick={() => toasts.dismiss(toast)} />
    </div>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    top: 0;
    left: 0;
    z-index: 10;
    display: grid;
    gap: var(--space-1);
    width: max-content;
    max-width: min(44rem, 100vw - 0.5rem);
  }
  .toast {
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .warning {
    border-color: var(--danger);
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
