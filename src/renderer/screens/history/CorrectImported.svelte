<!-- @component Corrects the name, date or score of a game that came from a file. -->
<script module lang="ts">
  import { attempt, call, type OutputOf } from '../../client.svelte'

  export type CorrectableGame = OutputOf<'exchange.importedGame'> & { readonly lineId: number }

  export async function correctable(lineId: number): Promise<CorrectableGame | null> {
    const answer = await attempt('exchange.importedGame', { lineId })
    return answer.ok ? { ...answer.value, lineId } : null
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'

  let { game, onclose }: { game: CorrectableGame; onclose: () => void } = $props()

  let { name, businessDay, score } = $state(untrack(() => ({ ...game })))
</script>

<Dialog
  title="Correct {game.name}’s game"
  accept="Save"
  widthRem={28}
  onaccept={() => call('exchange.correctGame', { lineId: game.lineId, name, businessDay, score })}
  {onclose}
>
  <Field label="Score" hint="A total, or the whole game in marks, as 81 6/ X.">
    <input required maxlength="200" data-autofocus bind:value={score} />
  </Field>
  <Field
    label="Bowler"
    hint={game.isRegulars ? `Under another name, it no longer counts for ${game.name}.` : undefined}
  >
    <input required maxlength="60" bind:value={name} />
  </Field>
  <Field label="Date">
    <input required type="date" min="1900-01-01" max="2199-12-31" bind:value={businessDay} />
  </Field>
</Dialog>
