import { z } from 'zod'
import { id } from '../../../shared/inputs'
import { tidyName } from '../../../shared/names'
import { attendant, command, query, type Services } from '../../ipc'
import { regularsTable, type Directory, type RegularRow } from './directory'

type Details = Pick<RegularRow, 'phone' | 'cardNumber' | 'division'>

const text = (what: string) =>
  z
    .string()
    .transform(tidyName)
    .refine((typed) => typed.length <= 30, `${what} is at most 30 characters.`)

/** A regular's phone number, card number and division. */
export function createDetails({ store, unjournalled }: Services, regulars: Directory) {
  const profilesOf = (regularId: number): (Details & { id: number })[] =>
    store.all(
      `SELECT id, phone, cardNumber, division FROM regulars WHERE id = @regularId OR mergedIntoId = @regularId
       ORDER BY id <> @regularId, id DESC`,
      { regularId },
    )

  /** A profile that was merged in fills the blanks, and so keeps its own if the merge is undone. */
  function of(regularId: number): Details {
    const profiles = profilesOf(regularId)
    const first = (detail: keyof Details): string => profiles.find((each) => each[detail])?.[detail] ?? ''
    return { phone: first('phone'), cardNumber: first('cardNumber'), division: first('division') }
  }

  return {
    of,
    calls: {
      details: query({
        input: z.object({ regularId: id }),
        access: attendant,
        run: ({ regularId }) => ({
          ...of(regulars.get(regularId).id),
          knownDivisions: store
            .all<Details>("SELECT DISTINCT division FROM regulars WHERE division <> '' ORDER BY 1 LIMIT 20")
            .map(({ division }) => division),
        }),
      }),

      saveDetails: command({
        input: z.object({
          regularId: id,
          phone: text('A phone number'),
          cardNumber: text('A card number'),
          division: text('A division'),
        }),
        access: attendant,
        run({ regularId, ...details }) {
          const blanked = Object.fromEntries(Object.entries(details).filter(([, value]) => value === ''))
          for (const profile of profilesOf(regulars.get(regularId).id))
            unjournalled.update(regularsTable, profile.id, profile.id === regularId ? details : blanked)
        },
      }),
    },
  }
}
