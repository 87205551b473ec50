<script lang="ts" generics="Value">
  interface Props {
    label: string
    hideLabel?: boolean
    options: readonly (readonly [value: Value, label: string])[]
    value: Value
  }

  let { label, hideLabel = false, options, value = $bindable() }: Props = $props()
  const name = $props.id()
</script>

<fieldset>
  <legend class={{ 'visually-hidden': hideLabel }}>{label}</legend>
  <div>
    {#each options as [option, text] (text)}
      <label class={{ chosen: option === value }}>
        <input type="radio" {name} checked={option === value} onchange={() => (value = option)} />{text}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    height: var(--control);
    padding: 2px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    padding: 0 var(--space-2);
    border-radius: calc(var(--radius) - 2px);
    font-size: var(--text-sm);
    font-weight: 600;
    white-space: nowrap;
  }
  .chosen {
    background: var(--accent);
    color: var(--on-accent);
  }
  input[type='radio'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    border-radius: inherit;
    background: none;
    appearance: none;
    cursor: pointer;
  }
</style>
