<script lang="ts">
  import type { Snippet } from 'svelte'
  import { attempt, type InputOf } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import { toasts } from '../../ui/toasts.svelte'

  let {
    draft,
    actions,
    children,
  }: { draft: InputOf<'settings.save'>; actions?: Snippet; children: Snippet } = $props()

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if ((await attempt('settings.save', draft)).ok) toasts.tell('Settings saved.')
  }
</script>

<form class="stack" {onsubmit}>
  {@render children()}
  <div class="row">
    <Button type="submit" variant="primary" key="Enter">Save</Button>
    {@render actions?.()}
  </div>
</form>

<style>
  form {
    gap: var(--space-4);
    max-width: 34rem;
  }
</style>
