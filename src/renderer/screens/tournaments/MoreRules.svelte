<script lang="ts">
  import type { Plan } from '../../../main/features/tournaments'
  import FormatField from '../../parts/fields/FormatField.svelte'
  import Field from '../../ui/forms/Field.svelte'

  let { rules = $bindable(), teamSize }: { rules: Plan['rules']; teamSize: number } = $props()
</script>

<details>
  <summary>More rules</summary>
  <div>
    <FormatField bind:value={rules.format} />
    <Field label="Entries a lane">
      <input type="number" min="1" max="12" placeholder="Up to six bowlers" bind:value={rules.perLane} />
    </Field>
    <Field label="Lanes to move each game">
      <input type="number" required min="0" max="12" bind:value={rules.moveLanes} />
    </Field>
    <Field label="Baker games">
      <select disabled={teamSize < 2 && rules.baker === 'none'} bind:value={rules.baker}>
        <option value="none">None</option>
        <option value="finals">In the finals</option>
        <option value="all">Throughout</option>
      </select>
    </Field>
    {#if rules.handicapped}
      <Field label="Handicap percent">
        <input type="number" required min="1" max="100" bind:value={rules.percent} />
      </Field>
      <Field label="Of basis">
        <input type="number" required min="1" max="450" bind:value={rules.basis} />
      </Field>
      <Field label="Highest handicap">
        <input type="number" min="1" max="450" placeholder="No cap" bind:value={rules.cap} />
      </Field>
      <Field label="Handicap rounding">
        <select bind:value={rules.rounding}>
          <option value="down">Drop the fraction</option>
          <option value="nearest">To the nearest pin</option>
        </select>
      </Field>
    {/if}
  </div>
</details>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-3);
    margin-top: var(--space-2);
  }
</style>
