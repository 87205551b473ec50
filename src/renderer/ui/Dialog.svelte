<!-- @component A modal form. It asks before it drops what was typed, and before it accepts a likely slip. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import DialogFrame from './DialogFrame.svelte'
  import { guardForm, type Save } from './forms/guard'

  interface Props {
    title: string
    /** The label of the button that Enter presses. Without it the dialog only closes. */
    accept?: string
    /** A letter that presses it in place of Enter. */
    acceptKey?: string
    /** Accepting removes something for good, so its button is red. */
    isDestructive?: boolean
    /** The label of the button that Esc presses, where closing cancels nothing. */
    dismiss?: string
    /** A refusal that it gives is shown, until something is changed. Anything else closes it. */
    onaccept?: Save
    onclose: () => void
    widthRem?: number
    /** A refusal to show from the start. */
    refusal?: string | null
    /** Whether closing would lose anything. Without it, the dialog goes by its fields. */
    isUnsaved?: boolean
    /** More buttons, at the left of the foot. */
    actions?: Snippet
    children: Snippet
  }

  let { accept, dismiss, onaccept, onclose, refusal = null, isUnsaved, ...rest }: Props = $props()

  const guard = guardForm({
    save: () => onaccept?.(),
    refuse: (message) => (refusal = message),
    isUnsaved: () => isUnsaved,
  })
</script>

<DialogFrame
  {...rest}
  {accept}
  {refusal}
  dismiss={dismiss ?? (accept ? 'Cancel' : 'Done')}
  onaccept={() => guard.save(onclose)}
  oninput={() => (refusal = null)}
  oncancel={() => guard.leave(onclose)}
  {@attach guard.attach}
/>
