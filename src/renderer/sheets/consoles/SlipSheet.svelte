<!-- @component What a party takes to its lane: the QR code, and what to do with it. -->
<script lang="ts">
  import QrCode from '../../parts/consoles/QrCode.svelte'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'
  import type { Slip } from './slip'

  let { data, paper }: { data: Slip; paper: Paper } = $props()
  const { visitId, codes, shape } = $derived(data)
</script>

<Pages
  {paper}
  {shape}
  title="Keep your own score"
  legend="Anyone with this code can change your scores."
  reference="Sheet {visitId}"
  blocks={codes}
  startsPage={() => shape === 'portrait'}
>
  {#snippet block({ lane, link })}
    <div class={shape}>
      <p class="lane">Lane {lane}</p>
      <div class="code"><QrCode text={link} label="QR code for lane {lane}" /></div>
      <ol>
        <li>Join our Wi-Fi.</li>
        <li>Point your camera at the code.</li>
        <li>Type your names, and bowl.</li>
      </ol>
      <p>There is nothing to install. When you finish, save your sheet to your phone.</p>
    </div>
  {/snippet}
</Pages>

<style>
  .portrait,
  .roll {
    display: grid;
    justify-items: center;
    gap: 0.6em;
    text-align: center;
  }
  .portrait {
    padding-top: 2em;
    font-size: 20px;
  }
  .lane {
    font-size: 3.2em;
    font-weight: 700;
    line-height: 1;
  }
  .code {
    width: 20em;
  }
  ol {
    padding-left: 1.4em;
    font-size: 1.25em;
    font-weight: 600;
    line-height: 1.5;
    list-style: decimal;
    text-align: left;
  }
</style>
