<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    label: string
    hint?: string
    /** Why what is typed cannot be used. No button goes ahead until it is mended. */
    problem?: string | false | null
    /** Why it looks like a slip. The dialog or form asks before it goes ahead. */
    doubt?: string | false | null
    children: Snippet
  }

  let { label, hint, problem, doubt, children }: Props = $props()

  function holdBack({ control }: HTMLLabelElement): (() => void) | undefined {
    if (!problem) return
    const field = control as HTMLInputElement | null
    field?.setCustomValidity(problem)
    return () => field?.setCustomValidity('')
  }
</script>

<div>
  <label {@attach holdBack}><span>{label}</span>{@render children()}</label>
  {#if problem}
    <p class="problem">{problem}</p>
  {:else if doubt}
    <p class="doubt" data-doubt>{doubt}</p>
  {:else if hint}
    <p class="muted">{hint}</p>
  {/if}
</div>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  span {
    font-size: var(--text-sm);
    font-weight: 600;
  }
  p {
    margin-top: var(--space-1);
    font-size: var(--text-xs);
  }
  .problem {
    color: var(--danger);
  }
  .doubt {
    color: var(--warning);
  }
</style>
