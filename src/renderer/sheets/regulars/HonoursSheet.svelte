<script lang="ts" module>
  import type { Honours } from '../../../main/features/regulars'

  export interface HonoursSheet {
    readonly board: Honours
    readonly about: string
  }
</script>

<script lang="ts">
  import HonourTable, { rankingsOf } from '../../parts/regulars/HonourTable.svelte'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'

  let { data, paper }: { data: HonoursSheet; paper: Paper } = $props()
</script>

<Pages
  {paper}
  title="Honour board"
  subtitle={data.about}
  legend="Scratch scores, without bumpers."
  blocks={[data.board]}
>
  {#snippet block(board)}
    <div class="columns">
      {#each rankingsOf(board) as ranking (ranking.title)}<div><HonourTable {ranking} /></div>{/each}
    </div>
  {/snippet}
</Pages>

<style>
  .columns {
    --space-2: 10px 2px;
    gap: 24px;
    font-size: 13px;
  }
</style>
