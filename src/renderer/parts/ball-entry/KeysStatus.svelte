<!-- @component The line under a sheet: a refusal, the frame being corrected, or else its children. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import Button from '../../ui/Button.svelte'
  import type { BallKeys } from './ball-keys.svelte'

  interface Props {
    keys: BallKeys
    /** Absent when there is nobody to move a frame to. */
    onmove?: () => void
    onkey: (key: string) => void
    children?: Snippet
  }

  let { keys, onmove, onkey, children }: Props = $props()
</script>

<div class="grow">
  <div class={['status row island', { refused: keys.remark?.isRefusal, correcting: keys.cursor }]}>
    {#if keys.remark?.isRefusal}
      <p class="grow" role="alert">{keys.remark.text}</p>
    {:else}
      <p class="grow" role="status">
        {#if keys.remark}{keys.remark.text}
        {:else if keys.cursor}Correcting {keys.cursor.name}, frame {keys.cursor.frame + 1}. Key in ball {keys
            .cursor.position + 1}.
        {:else}{@render children?.()}{/if}
      </p>
    {/if}
    {#if keys.cursor}
      {#if onmove}<Button variant="quiet" key="M" onclick={onmove}>Move frame</Button>{/if}
      <Button variant="quiet" key="Esc" onclick={() => onkey('Escape')}>Done</Button>
    {/if}
  </div>
</div>

<style>
  .status {
    height: var(--control);
    padding-left: var(--space-3);
    overflow: hidden;
    border-radius: var(--radius);
    color: var(--muted);
    line-height: 1.2;
  }
  .correcting {
    background: var(--warning-soft);
    color: var(--warning);
    font-weight: 600;
  }
  .refused {
    background: var(--danger-soft);
    color: var(--danger);
    font-weight: 600;
  }
</style>
