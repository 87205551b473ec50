<!-- @component A lane's tablet between parties. -->
<script lang="ts">
  import type { ConsoleLane } from '../../../main/features/consoles'
  import { followLogo } from './link/desk.svelte'

  let { lane, centreName }: { lane: ConsoleLane; centreName: string } = $props()

  const logo = followLogo()
</script>

<section aria-label="Lane {lane.lane}">
  {#if logo.url}<img src={logo.url} alt="" />{/if}
  <p class="muted">{centreName}</p>
  <h1>Lane {lane.lane}</h1>
  <p class="state">
    {lane.isOut ? 'Out of service' : lane.bookedAt ? `Booked for ${lane.bookedAt}` : 'See the desk'}
  </p>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    padding: 1em;
    background: radial-gradient(circle at 50% 120%, var(--accent-soft), var(--page) 70%);
    font-size: 1.5rem;
    font-weight: 600;
    text-align: center;
  }
  img {
    max-width: 10em;
    max-height: 4.5em;
    padding: 0.4em;
    border-radius: var(--radius);
    background: #fff;
  }
  h1 {
    font-size: 3.2em;
    line-height: 1.1;
  }
  .state {
    color: var(--accent);
    font-size: 1.3em;
  }
</style>
