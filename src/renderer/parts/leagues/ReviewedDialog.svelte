<!-- @component A dialog that changes a league. If figures would move, it shows which and asks first. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Move, Review } from '../../../main/features/leagues'
  import type { Refused } from '../../../main/ipc'
  import { confirming, type Answer } from '../../client.svelte'
  import { declined, keyAfterEnter } from '../../ui/ask'
  import Dialog from '../../ui/Dialog.svelte'
  import { points } from './league-text'
  import Figures from './tables/Figures.svelte'

  type Outcome = Answer | { ok: false; message: string }

  interface Props {
    title: string
    accept?: string
    isDestructive?: boolean
    widthRem?: number
    save: () => Outcome | Promise<Outcome>
    onclose: (isSaved: boolean) => void
    actions?: Snippet
    /** For what is typed outside its fields. */
    isUnsaved?: boolean
    children: Snippet
  }

  let { accept = 'Save', save, onclose, children, ...rest }: Props = $props()

  let asking = $state.raw<{ review: Review; answer: (isConfirmed: boolean) => void } | null>(null)
  let isSaved = false

  async function onaccept(): Promise<Outcome> {
    const saved = await save()
    const outcome = 'code' in saved ? await confirming(saved, isConfirmed) : saved
    isSaved = outcome?.ok ?? false
    return outcome ?? declined
  }

  /** Several questions may be put at once. Each is a line of the message, above any figures that would move. */
  function isConfirmed({ question, message }: Refused): Promise<boolean> {
    const [text = ''] = message.split(/^This changes .*$/m)
    const detail: Review = question?.detail ?? {}
    const review = {
      ...detail,
      warnings: [...new Set([...text.split('\n').filter(Boolean), ...(detail.warnings ?? [])])],
    }
    return new Promise<boolean>((answer) => (asking = { review, answer })).finally(() => (asking = null))
  }
</script>

{#snippet moves(
  label: string,
  list: readonly Move[],
  shown: (value: number) => string,
  undated = 'Next week',
)}
  {#if list.length === 0}
    <p class="muted">No {label.toLowerCase()} move.</p>
  {:else}
    <Figures {label}>
      <thead>
        <tr>
          <th scope="col" class="words what">{label}</th>
          <th scope="col" class="words">When</th>
          <th scope="col">Now</th>
          <th scope="col">Becomes</th>
        </tr>
      </thead>
      <tbody>
        {#each list as { name, weekNumber, before, after }, index (index)}
          <tr>
            <th scope="row" class="words">{name}</th>
            <td class="words">{weekNumber === null ? undated : `Week ${weekNumber}`}</td>
            <td>{before === null ? '–' : shown(before)}</td>
            <td class="strong">{after === null ? '–' : shown(after)}</td>
          </tr>
        {/each}
      </tbody>
    </Figures>
  {/if}
{/snippet}

{#snippet unlisted(count = 0)}
  {#if count > 0}<p class="muted">And {count} more like these.</p>{/if}
{/snippet}

<Dialog {...rest} {accept} {onaccept} onclose={() => onclose(isSaved)}>
  {@render children()}
</Dialog>

{#if asking}
  {const { review, answer } = $derived(asking)}
  <Dialog
    title="What this would change"
    accept="Make the change"
    acceptKey={keyAfterEnter}
    widthRem={34}
    onaccept={() => answer(true)}
    onclose={() => answer(false)}
  >
    {#each review.warnings ?? [] as warning (warning)}<p class="warning-box">{warning}</p>{/each}
    {#each review.reopened ?? [] as weekNumber (weekNumber)}
      <p class="warning-box">
        A match of week {weekNumber} would lack a score, and not be final until it has one.
      </p>
    {/each}
    {#if review.points}
      {@render moves('Points', review.points, points)}
      {@render unlisted(review.unlisted?.points)}
      {@render moves('Handicaps', review.handicaps ?? [], String)}
      {@render unlisted(review.unlisted?.handicaps)}
    {/if}
    {#if review.places?.length}{@render moves('Places', review.places, String, 'Standings')}{/if}
    {#if review.lanes?.length}{@render moves('Lanes', review.lanes, String)}{/if}
  </Dialog>
{/if}

<style>
  .what {
    width: 45%;
  }
</style>
