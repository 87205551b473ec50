<!-- @component Places to tick, those with a whole name apart from those with a part. None is ticked for them. -->
<script lang="ts">
  import type { NamePlace } from '../../../main/features/regulars'
  import Button from '../../ui/Button.svelte'

  let { places, ticked = $bindable() }: { places: readonly NamePlace[]; ticked: string[] } = $props()

  const headings = { whole: 'With the whole name', part: 'With a part of the name' }

  function tick(keys: readonly string[], isOn: boolean): void {
    ticked = [...ticked.filter((key) => !keys.includes(key)), ...(isOn ? keys : [])]
  }
</script>

<div class="places">
  {#each Object.entries(headings) as [match, heading] (match)}
    {const some = $derived(places.filter((place) => place.match === match))}
    {const keys = $derived(some.flatMap(({ key, whyKept }) => (whyKept ? [] : key)))}
    {const isAll = $derived(keys.every((key) => ticked.includes(key)))}
    {#if some.length > 0}
      <div role="group" aria-label={heading}>
        <div class="row head">
          <h3 class="grow">{heading}</h3>
          {#if keys.length > 1}
            <Button variant="quiet" onclick={() => tick(keys, !isAll)}>Tick {isAll ? 'none' : 'all'}</Button>
          {/if}
        </div>
        {#each some as { key, label, text, about, whyKept } (key)}
          <label class="row">
            <input
              type="checkbox"
              disabled={whyKept !== null}
              bind:checked={() => ticked.includes(key), (isOn) => tick([key], isOn)}
            />
            <span class="what">{label}</span>
            <b class="grow clip" title={text}>{text}</b>
            <span class="muted">{whyKept ?? about}</span>
          </label>
        {/each}
      </div>
    {/if}
  {/each}
</div>

<style>
  .places {
    max-height: 20rem;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .head,
  label {
    min-height: var(--control);
    padding: 0 var(--space-3);
  }
  .head {
    background: var(--sunken);
  }
  label + label {
    border-top: 1px solid var(--line);
  }
  .what {
    flex: none;
    width: 8rem;
  }
  span {
    font-size: var(--text-sm);
  }
  b {
    font-weight: 600;
  }
</style>
