import { addDays, dayMs, dayOf, instantOn, minuteMs } from '../../../shared/time'
import type { FormatId } from '../../scoring'
import { createLaneLog } from '../lane-log'
import { laneKinds, type NewBowler } from '../lanes'
import type { DemoTill } from './money'
import type { DemoParts } from './parts'
import { use, type Stage } from './stage'

const daysOfHistory = 75

const regulars = [
  'Maria Ruiz',
  'Dev Patel',
  'Zoë Lindqvist',
  'Sam Okafor',
  'Linh Nguyen',
  'Pat O’Brien',
  'José Núñez',
  'Hana Sato',
  'Omar Haddad',
  'Greta Weiss',
  'Tomasz Nowak',
  'Ada Mensah',
]
const guests =
  'Ava Ben Cleo Dara Eli Fay Gus Hugo Ines Jon Kai Lena Milo Nia Otto Pia Quinn Rosa Søren Tess Uma Vic Wen Yara'.split(
    ' ',
  )
const parties = [
  'Okafor',
  'Nguyen',
  'Ruiz',
  'Patel',
  'Lindqvist',
  'Haddad',
  'Works outing',
  'Book club',
  '',
  '',
  '',
]

interface Party {
  readonly party: string
  readonly lanes: readonly number[]
  readonly heads: number
  readonly games: number
  /** How far each lane has got, in frames from the start of the visit. */
  readonly framesBowled: number
  readonly format?: FormatId
  readonly scoring?: 'paper'
  readonly bumpers?: true
  readonly minutes?: number
  readonly offer?: string
  readonly paidBy?: 'cash' | 'card'
}

const tonight: readonly Party[] = [
  {
    party: 'Ruiz',
    lanes: [1],
    heads: 5,
    games: 2,
    framesBowled: 5,
    offer: 'Two games and shoes',
    paidBy: 'card',
  },
  { party: '', lanes: [2], heads: 2, games: 2, framesBowled: 2, paidBy: 'cash' },
  { party: 'Nguyen', lanes: [4], heads: 6, games: 1, framesBowled: 8, minutes: 60 },
  { party: 'Okafor', lanes: [5], heads: 4, games: 3, framesBowled: 16, paidBy: 'card' },
  { party: 'Patel', lanes: [8], heads: 3, games: 2, framesBowled: 20 },
  {
    party: 'Ava’s birthday',
    lanes: [9, 10, 11],
    heads: 5,
    games: 2,
    framesBowled: 3,
    format: 'notap9',
    bumpers: true,
    minutes: 90,
    offer: 'Birthday party',
  },
  { party: 'Book club', lanes: [12], heads: 4, games: 2, framesBowled: 0, scoring: 'paper' },
  { party: 'Haddad', lanes: [6], heads: 3, games: 2, framesBowled: 6, format: 'candlepin' },
]

/** Months of visits, and an evening in full swing. */
export function bowlVisits(stage: Stage, { regulars: { calls } }: DemoParts, till: DemoTill): void {
  const { lanes, random, nowMs } = stage
  const centre = stage.settings.get()
  const upTo = (limit: number): number => Math.floor(random() * limit)

  const known = regulars.map((name) => ({ name, regularId: use(calls.create, { name }) }))

  function people(count: number, regularCount: number): NewBowler[] {
    const pick = <Item>(items: readonly Item[], wanted: number): Item[] => {
      const first = upTo(items.length)
      return [...items.slice(first), ...items.slice(0, first)].slice(0, wanted)
    }
    return [...pick(known, regularCount), ...pick(guests, count - regularCount).map((name) => ({ name }))]
  }

  /** Regulars differ, and get a little better as the months go by. */
  function skillOf(regularId: number | null): number {
    const daysAgo = (nowMs - stage.atMs) / dayMs
    return regularId ? 0.45 + (regularId % 6) * 0.09 - daysAgo * 0.001 : 0.1 + random() * 0.4
  }

  function host(
    { party, lanes: held, heads, games, framesBowled, format, scoring, bumpers, minutes, offer }: Party,
    isOver: boolean,
  ): number {
    const everyone = people(heads * held.length, bumpers ? 0 : 1 + upTo(heads)).map((bowler) => ({
      ...bowler,
      bumpers,
    }))
    const squads = held.map((lane, index) => ({
      lane,
      bowlers: everyone.slice(index * heads, (index + 1) * heads),
    }))
    return lanes.act(laneKinds.open, (action) => {
      const visitId = lanes.open(action, {
        party,
        format,
        scoring: scoring ?? 'live',
        plannedGames: games,
        framesPerTurn: 1,
        squads,
      })
      till.start(action, visitId, { minutes: minutes ?? null, package: offer }, everyone)
      stage.bowl(action, held, framesBowled, ({ regularId }) => skillOf(regularId))
      if (isOver) for (const lane of held) lanes.seating.leaveLane(action, lanes.read.onLane(lane))
      return visitId
    })
  }

  for (let daysAgo = daysOfHistory; daysAgo > 0; daysAgo--) {
    const visitCount = 1 + upTo(2)
    for (let visit = 0; visit < visitCount; visit++) {
      stage.atMs = instantOn(
        centre,
        addDays(dayOf(centre, nowMs), -daysAgo - 1),
        (14 + visit * 2) * 60 + upTo(60),
      )
      const games = 1 + upTo(3)
      const party = parties[upTo(parties.length)] ?? ''
      const played = {
        party,
        lanes: [1 + visit * 4 + upTo(4)],
        heads: 2 + upTo(4),
        games,
        framesBowled: games * 10,
      }
      const offer = games > 1 && daysAgo % 3 === 0 ? 'Two games and shoes' : undefined
      till.seeOff(host({ ...played, offer }, true), daysAgo === 1 && visit === 0)
    }
  }
  for (const party of tonight) {
    stage.atMs = nowMs - (party.framesBowled * party.heads + 4) * minuteMs
    const visitId = host(party, false)
    if (party.paidBy) till.pay(visitId, party.paidBy)
  }
  stage.atMs = nowMs
  till.serveCounter()
  const laneLog = createLaneLog(stage.services, stage.settings, lanes)
  use(laneLog.calls.record, { lane: 7, cause: 'pin-jam', note: 'Pinsetter jam', isStillOut: true })
}
