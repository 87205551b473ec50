<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'
  import { untrack } from 'svelte'
  import type { Rules } from '../../../../main/features/leagues'
  import Button from '../../../ui/Button.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import NumberField from './NumberField.svelte'

  let { rules = $bindable() }: { rules: Rules } = $props()

  /** A number is not used again, or a new division would inherit the bowlers of one just removed. */
  let lastId = untrack(() => Math.max(0, ...rules.divisions.map(({ id }) => id)))
</script>

<div class="stack">
  {#each rules.divisions as division, index (division.id)}
    <div class="division" role="group" aria-label="Division {index + 1}">
      <Field label="Division"><input maxlength="30" placeholder="Women" bind:value={division.name} /></Field>
      <NumberField label="Its basis" placeholder={`${rules.basis}`} bind:value={division.basis} />
      <NumberField
        label="Its highest handicap"
        placeholder={`${rules.cap ?? 'No cap'}`}
        bind:value={division.cap}
      />
      <Button
        variant="quiet"
        icon={X}
        label="Remove division {index + 1}"
        onclick={() => rules.divisions.splice(index, 1)}
      />
    </div>
  {/each}
  <div class="row">
    <Button
      icon={Plus}
      onclick={() => rules.divisions.push({ id: ++lastId, name: '', basis: null, cap: null })}
    >
      Add a division
    </Button>
    <p class="muted">Highs are listed by division. Put bowlers in theirs under Teams.</p>
  </div>
</div>

<style>
  .stack {
    margin-top: var(--space-3);
  }
  .division {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    place-items: end stretch;
    gap: var(--space-3);
  }
  .division > :global(button) {
    justify-self: start;
  }
  p {
    font-size: var(--text-sm);
  }
</style>
