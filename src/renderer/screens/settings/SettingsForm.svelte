<script lang="ts">
  import type { Snippet } from 'svelte'
  import { call, type InputOf } from '../../client.svelte'
  import Form from '../../ui/forms/Form.svelte'

  let {
    draft,
    actions,
    children,
  }: { draft: InputOf<'settings.save'>; actions?: Snippet; children: Snippet } = $props()
</script>

<Form {draft} onsave={() => call('settings.save', draft)} saved="Settings saved." {actions} {children} />
