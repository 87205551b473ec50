<!-- @component In the side bar, once there are accounts: who is signed in. -->
<script lang="ts">
  import UserRound from '@lucide/svelte/icons/circle-user-round'
  import LogIn from '@lucide/svelte/icons/log-in'
  import { staff } from '../../parts/staff/staff.svelte'

  const { members, signedIn, attendantsSignIn } = $derived(staff.view)
</script>

{#if members.length > 0}
  <button
    class={{ wanted: !signedIn && attendantsSignIn }}
    title="Alt S"
    aria-label={signedIn ? `Signed in as ${signedIn.username}` : undefined}
    aria-keyshortcuts="Alt+S"
    onclick={() => staff.open()}
  >
    {#if signedIn}<UserRound size="1.25rem" />{:else}<LogIn size="1.25rem" />{/if}
    <span class="clip">{signedIn?.username ?? 'Sign in'}</span>
  </button>
{/if}

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    flex: 0 1 3.55rem;
    align-content: center;
    justify-items: center;
    gap: var(--space-1);
    padding: 2px;
    border-radius: var(--radius);
    font-size: 0.6875rem;
  }
  button:hover {
    background: var(--rail-active);
    color: var(--on-rail);
  }
  button:focus-visible {
    outline-color: var(--on-rail);
  }
  span {
    max-width: 100%;
  }
  .wanted {
    background: var(--warning-soft);
    color: var(--warning);
    font-weight: 600;
  }
</style>
