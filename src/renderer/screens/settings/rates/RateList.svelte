<!-- @component A part of the Rates panel that is a list, with its way to add a row. -->
<script lang="ts" generics="Row">
  import Plus from '@lucide/svelte/icons/plus'
  import { flushSync, type Snippet } from 'svelte'
  import Button from '../../../ui/Button.svelte'

  interface Props {
    heading: string
    text: string
    add: string
    rows: Row[]
    blank: () => Row
    row: Snippet<[row: Row, index: number, remove: () => void]>
  }

  let { heading, text, add, rows = $bindable(), blank, row }: Props = $props()
  let section: HTMLElement

  function addRow(): void {
    flushSync(() => rows.push(blank()))
    section.lastElementChild?.querySelector('input')?.focus()
  }
</script>

<section class="stack" aria-label={heading} bind:this={section}>
  <div class="row">
    <div class="grow">
      <h3>{heading}</h3>
      <p class="muted">{text}</p>
    </div>
    <Button icon={Plus} onclick={addRow}>{add}</Button>
  </div>
  {#each rows as each, index (each)}{@render row(each, index, () => rows.splice(index, 1))}{/each}
</section>

<style>
  section {
    gap: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
