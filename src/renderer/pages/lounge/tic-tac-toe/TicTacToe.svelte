<script lang="ts">
  import type { PlayerView } from '../../../../main/features/lounge'
  import { call } from '../../../client.svelte'
  import Match from './Match.svelte'
  import SignInForm from './SignInForm.svelte'

  let player = $state.raw<PlayerView | null>(null)
  let notice = $state('')

  function signOut(reason = ''): void {
    void call('lounge.signOut')
    notice = reason
    player = null
  }
</script>

{#if player}<Match {player} onsignout={signOut} />
{:else}<SignInForm refusal={notice} onplayer={(seated) => (player = seated)} />{/if}
