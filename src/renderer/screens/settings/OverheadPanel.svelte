<script lang="ts">
  import Monitor from '@lucide/svelte/icons/monitor'
  import { centre } from '../../centre.svelte'
  import { attempt, call, live } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'

  const overhead = live(() => call('overhead.get'), ['overhead.changed'])
  let lanes = $derived(overhead.value?.lanes ?? [])

  function toggle(lane: number): void {
    lanes = lanes.includes(lane) ? lanes.filter((each) => each !== lane) : [...lanes, lane]
    void attempt('overhead.choose', { lanes })
  }
</script>

<p class="muted">
  Live scores for the bowlers, in large type. It fills a second display if there is one, and never takes the
  keys from the desk. Two lanes show at once; when more are chosen, those in play take turns.
</p>
<fieldset>
  <legend><h3>Lanes to show</h3></legend>
  <div class="lanes">
    {#each { length: centre.laneCount }, index (index)}
      <button
        aria-label="Lane {index + 1}"
        aria-pressed={lanes.includes(index + 1)}
        onclick={() => toggle(index + 1)}
      >
        {index + 1}
      </button>
    {/each}
  </div>
</fieldset>
<div class="row">
  <Button icon={Monitor} variant="primary" onclick={() => attempt('overhead.show')}>
    Show the overhead screen
  </Button>
  {#if overhead.value?.isOn}<Button onclick={() => attempt('overhead.hide')}>Turn it off</Button>{/if}
</div>

<style>
  p,
  fieldset {
    max-width: 40rem;
  }
  .lanes {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-top: var(--space-2);
  }
  .lanes button {
    width: 2.75rem;
    height: 2.75rem;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    font-weight: 600;
  }
  .lanes [aria-pressed='true'] {
    border-style: solid;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
