<!-- @component Sets up a league, or with `leagueId` changes its plan and rules. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import type { Plan } from '../../../../main/features/leagues'
  import { counted } from '../../../../shared/wording'
  import { call } from '../../../client.svelte'
  import FormatField from '../../../parts/fields/FormatField.svelte'
  import ReviewedDialog from '../../../parts/leagues/ReviewedDialog.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import TimeInput from '../../../ui/forms/TimeInput.svelte'
  import DivisionFields from './DivisionFields.svelte'
  import NumberField from './NumberField.svelte'
  import RuleFields from './RuleFields.svelte'
  import { readTeams } from './team-list'
  import TeamPreview from './TeamPreview.svelte'

  interface Props {
    start: Plan
    leagueId?: number
    teamText?: string
    /** For a next season: the division that each name had in the last. */
    divisionIds?: ReadonlyMap<string, number | null>
    actions?: Snippet
    oncreate?: (leagueId: number) => void
    onclose: () => void
  }

  let { start, leagueId, teamText = '', divisionIds, actions, oncreate, onclose }: Props = $props()

  const plan = $state(untrack(() => structuredClone(start)))
  let chosenSize = $state(untrack(() => (leagueId ? start.rules.teamSize : undefined)))
  let chosenMinutes = $state(untrack(() => (leagueId ? start.minutes : undefined)))

  /** The season's length stays as it is typed when the league joins it part-way. */
  let lastWeek = $state(untrack(() => start.firstWeek + start.weekCount - 1))
  let isSurnameFirst = $state<boolean>()

  const list = $derived(readTeams(teamText, isSurnameFirst))
  const largest = $derived(Math.max(0, ...list.teams.map(({ bowlers }) => bowlers.length)))
  const teamSize = $derived(
    chosenSize === undefined ? Math.min(6, largest) || start.rules.teamSize : chosenSize,
  )
  /** Ten minutes a game for each bowler, and a quarter of an hour to warm up. */
  const minutes = $derived(
    chosenMinutes === undefined ? teamSize * plan.rules.games * 10 + 15 : chosenMinutes,
  )

  const summary = $derived.by(() => {
    const { teams, substitutes } = list
    if (teams.length === 0)
      return 'A team a line. A number after a name is the entering average. New names become regulars.'
    const bowlerCount = teams.flatMap(({ bowlers }) => bowlers).filter(Boolean).length
    const vacancies = teams.length * teamSize - bowlerCount
    return [
      counted(teams.length, 'team') + (teams.length % 2 ? ' and a bye' : ''),
      counted(bowlerCount, 'bowler'),
      vacancies > 0 && counted(vacancies, 'vacancy', 'vacancies'),
      substitutes.length > 0 && counted(substitutes.length, 'substitute'),
      `lanes ${plan.firstLane} to ${plan.firstLane + teams.length + (teams.length % 2) - 1}`,
    ]
      .filter(Boolean)
      .join(' · ')
  })

  async function save() {
    if (lastWeek < plan.firstWeek)
      return { ok: false, message: `A season of ${lastWeek} weeks has no week ${plan.firstWeek}.` } as const
    const whole = {
      ...plan,
      minutes,
      weekCount: lastWeek - plan.firstWeek + 1,
      rules: { ...plan.rules, teamSize },
    }
    const placed = <Listed extends { name: string }>(bowler: Listed) => {
      const divisionId = plan.rules.divisions.find(({ id }) => id === divisionIds?.get(bowler.name))?.id
      return { ...bowler, divisionId }
    }
    if (leagueId) return call('leagues.update', { ...whole, leagueId })
    const answer = await call('leagues.create', {
      ...whole,
      teams: list.teams.map(({ name, bowlers }) => ({
        name,
        bowlers: bowlers.map((each) => each && placed(each)),
      })),
      substitutes: list.substitutes.map(placed),
    })
    if (!answer.ok) return answer
    oncreate?.(answer.value)
    return { ok: true, value: null } as const
  }
</script>

<ReviewedDialog
  title={leagueId ? 'League set-up' : 'New league'}
  accept={leagueId ? 'Save' : 'Create'}
  widthRem={62}
  {save}
  {actions}
  {onclose}
>
  <div class="columns">
    <Field label="League name"><input data-autofocus maxlength="60" bind:value={plan.name} /></Field>
    <Field label="First night"><input type="date" bind:value={plan.firstDay} /></Field>
    <div class="columns">
      <Field label="Start">
        <TimeInput bind:minute={plan.startMinute} />
      </Field>
      <NumberField label="Minutes booked" bind:value={() => minutes, (value) => (chosenMinutes = value)} />
    </div>
    <div class="columns">
      <NumberField label="Weeks in all" bind:value={lastWeek} />
      <NumberField label="From week" bind:value={plan.firstWeek} />
    </div>
  </div>
  {#if !leagueId}
    <div class={{ columns: list.teams.length > 0 }}>
      <Field label="Teams" hint={summary}>
        <textarea
          rows="7"
          spellcheck="false"
          placeholder={[
            'Night Owls: Ann Lee 165, Bob Ray 148, Cy Diaz',
            'Split Ends: Di Wong 172, Ed Fox 139, vacant',
            'Substitutes: Sue Park 150',
          ].join('\n')}
          bind:value={teamText}></textarea>
      </Field>
      {#if list.teams.length > 0}<TeamPreview {list} bind:isSurnameFirst />{/if}
    </div>
  {/if}
  <div class="columns">
    <FormatField bind:value={plan.rules.format} />
    <NumberField label="Bowlers a team" bind:value={() => teamSize, (value) => (chosenSize = value)} />
    <NumberField label="Games a night" bind:value={plan.rules.games} />
    <NumberField label="First lane" bind:value={plan.firstLane} />
  </div>
  <RuleFields bind:rules={plan.rules} />
  <details open={leagueId !== undefined}>
    <summary>More rules</summary>
    <RuleFields more bind:rules={plan.rules} />
    <DivisionFields bind:rules={plan.rules} />
  </details>
</ReviewedDialog>

<style>
  textarea {
    resize: vertical;
  }
  .columns :global([type='time']) {
    padding-inline: var(--space-1);
  }
  [open] summary {
    margin-bottom: var(--space-2);
  }
</style>
