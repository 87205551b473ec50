<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import Button from './Button.svelte'
  import { toasts } from './toasts.svelte'

  let { dialogId }: { dialogId?: string } = $props()
</script>

<div class="toasts">
  {#each toasts.shownIn(dialogId) as toast (toast)}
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
    top: var(--space-1);
    left: 50%;
    z-index: 10;
    display: grid;
    gap: var(--space-1);
    width: max-content;
    max-width: 44rem;
    translate: -50% 0;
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
