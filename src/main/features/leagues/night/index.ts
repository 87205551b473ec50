import { z } from 'zod'
import { id } from '../../../../shared/inputs'
import { anyoneAtDesk, attendant, command, perform, refuse } from '../../../ipc'
import { startingAt } from '../../../scoring'
import type { LeaguesContext } from '../context'
import { kinds } from '../kinds'
import { entriesOf } from '../records'
import type { Schedule } from '../schedule'
import type { Attendance } from './attendance'
import { createStart } from './start'

export { createAttendance, waitingIn, type Attendance } from './attendance'

/** League night on the lanes: starting the pairs, who is there, and closing them. */
export function createNight(context: LeaguesContext, schedule: Schedule, attendance: Attendance) {
  const { lanes, read } = context

  return {
    start: createStart(context, schedule, attendance),

    /** Closes every lane that the week is on, each visit as its own Close would. Answers with how many lanes. */
    end: command({
      input: z.object({ weekId: id }),
      access: attendant,
      run({ weekId }, caller) {
        const { week } = read.week(weekId)
        const before = attendance.lanesInUse()
        const onLanes = entriesOf(week).filter(({ squadId }) => before.has(squadId))
        const byVisit = new Map(onLanes.map(({ visitId, squadId }) => [visitId, before.get(squadId) ?? 0]))
        if (byVisit.size === 0) refuse('lane-free', `Week ${week.number} is on no lane.`)
        for (const lane of byVisit.values())
          perform(lanes.calls.close, { lane, wholeVisit: true, isOneOfMany: byVisit.size > 1 }, caller)
        schedule.diary.freeIfOver(read.week(weekId), true)
        return before.size - attendance.lanesInUse().size
      },
    }),

    /** Absent from this game on, or here after all: catching up or joining in, as the league's rule has it. */
    markAbsent: command({
      input: z.object({ lineId: id, isAbsent: z.boolean() }),
      access: anyoneAtDesk,
      run({ lineId, isAbsent }) {
        const { bowler, squad } = lanes.read.inPlay(lineId)
        const { weekId } =
          read.sideOfVisit(squad.visit.id) ?? refuse('not-found', 'That lane is not a league’s.')
        const { rules } = read.week(weekId).league
        const { frameNumber, isGameOver } = lanes.summary(squad)
        const joinsAt = !isAbsent && rules.late === 'tenths' && bowler.state === 'blank' ? frameNumber : null
        if (joinsAt !== null && isGameOver)
          refuse('game-over', `This game is over. Press N, then bring ${bowler.name} in.`)
        lanes.act(isAbsent ? kinds.absent : kinds.present, (action) => {
          lanes.lines.arrange(action, lineId, { presence: isAbsent ? 'skipped' : 'here' })
          if (joinsAt !== null) action.setFrames(bowler, startingAt(bowler.rules, joinsAt - 1))
          action.onSquad(squad)
          action.about({ lineId, nameId: bowler.nameId })
        })
      },
    }),
  }
}
