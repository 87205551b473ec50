<!-- @component Pages of a league's tables. The league's name heads them, over the centre's. -->
<script lang="ts" generics="Block">
  import type { Snippet } from 'svelte'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'

  interface Props {
    paper: Paper
    league: string
    title: string
    subtitle?: string
    legend?: string
    shape?: 'portrait' | 'landscape'
    blocks: readonly Block[]
    cut?: (block: Block, share: number) => Block[]
    table: Snippet<[Block]>
  }

  let { paper, league, table, ...rest }: Props = $props()
</script>

<Pages paper={{ ...paper, centreName: league, address: paper.centreName }} {...rest}>
  {#snippet block(block)}<div>{@render table(block)}</div>{/snippet}
</Pages>

<style>
  div {
    --hairline: 1px solid #bbb;
    --row: 21px;
    --success: currentColor;
    --danger: currentColor;
    font-size: 11.5px;
  }
</style>
