<script lang="ts">
  import Key from '../../ui/Key.svelte'
  import { keyCard } from './key-card'

  let { columns }: { columns: number } = $props()
</script>

<div style:columns>
  {#each keyCard as { heading, keys } (heading)}
    <section>
      <h3>{heading}</h3>
      <dl>
        {#each keys as [names, does] (does)}
          <div class="row">
            <dt class="row">
              {#each names as key (key)}<Key {key} spoken />{/each}
            </dt>
            <dd class="grow">{does}</dd>
          </div>
        {/each}
      </dl>
    </section>
  {/each}
</div>

<style>
  section {
    --key-ink: var(--ink);
    padding-bottom: var(--space-4);
    break-inside: avoid;
  }
  div {
    column-gap: 2.25em;
  }
  dl .row {
    gap: var(--space-1);
  }
  dl > div {
    flex-direction: row-reverse;
    padding-block: 0.2em;
    border-bottom: 1px solid var(--line);
  }
</style>
