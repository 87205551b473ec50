<!-- @component A form on a screen. It keeps a dialog's rules, so leaving the screen asks about what was typed. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import Button from '../Button.svelte'
  import { toasts, type Toast } from '../toasts.svelte'
  import { guardForm, type Save } from './guard'

  interface Props {
    /** Everything that would be saved. With it, a row that is added, moved or removed counts as an edit too. */
    draft: unknown
    /** A refusal that it gives is shown as a toast, and anything else shows `saved`. */
    onsave: Save
    saved: string
    widthRem?: number
    actions?: Snippet
    children: Snippet
  }

  let { draft, onsave, saved, widthRem = 40, actions, children }: Props = $props()

  const draftText = (): string => JSON.stringify(draft)
  let savedText = draftText()
  let refusal: Toast | undefined

  const guard = guardForm({
    async save() {
      if (refusal) toasts.dismiss(refusal)
      const text = draftText()
      const outcome = await onsave()
      if (outcome && !outcome.ok) return outcome
      savedText = text
      toasts.tell(saved)
    },
    refuse: (message) => (refusal = toasts.warn(message)),
    isUnsaved: () => draftText() !== savedText || undefined,
    offersSave: true,
  })

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault()
    guard.save(() => undefined)
  }
</script>

<form class="stack" style:max-width="{widthRem}rem" {onsubmit} {@attach guard.attach}>
  {@render children()}
  <footer class="row">
    <Button type="submit" variant="primary" key="Enter">Save</Button>
    {@render actions?.()}
  </footer>
</form>

<style>
  /* Save stays in view in a form that scrolls. */
  footer {
    position: sticky;
    bottom: calc(-1 * var(--panel-padding, 0rem));
    margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-1));
    padding: var(--space-2) var(--space-1);
    background: var(--surface);
  }
</style>
