<script lang="ts" module>
  export interface Asked {
    readonly title: string
    readonly lines: readonly string[]
    /** The answers that Enter and Esc give, and a third. */
    readonly yes: string
    readonly no: string
    readonly other?: string
    /** A letter that says yes in place of Enter. */
    readonly yesKey?: string
    readonly isDestructive?: boolean
  }

  export type Reply = 'yes' | 'no' | 'other'
</script>

<script lang="ts">
  import Button from './Button.svelte'
  import DialogFrame from './DialogFrame.svelte'

  let {
    title,
    lines,
    yes,
    no,
    other,
    yesKey,
    isDestructive,
    onreply,
  }: Asked & { onreply: (reply: Reply) => void } = $props()
</script>

<DialogFrame
  {title}
  accept={yes}
  acceptKey={yesKey}
  {isDestructive}
  dismiss={no}
  onaccept={() => onreply('yes')}
  oncancel={() => onreply('no')}
>
  {#each lines as line, index (index)}<p>{line}</p>{/each}
  {#snippet actions()}
    {#if other}<Button onclick={() => onreply('other')}>{other}</Button>{/if}
  {/snippet}
</DialogFrame>
