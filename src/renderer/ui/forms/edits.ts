import { daysBetween, shortDay, utcDay } from '../../../shared/time'

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement

const controls = 'input, select, textarea'
/** What is typed in these is not for keeping, or is saved as it is typed. */
const transient = '[type=search], [type=password], [data-transient], [data-transient] *'
const aboutAYearInDays = 330

const valueOf = (control: Control): string =>
  control.matches('[type=checkbox], [type=radio]') ? String(control.matches(':checked')) : control.value

/** Follows what is typed, ticked and chosen in a form, until `forget` is called. */
export function followEdits(form: HTMLFormElement) {
  const before = new WeakMap<Control, string>()
  const touched = new Set<Control>()
  let focused: EventTarget | null = null

  function note(): void {
    for (const control of form.querySelectorAll<Control>(controls)) {
      if (!touched.has(control)) before.set(control, valueOf(control))
    }
  }

  note()
  // Noted again at each move, since a form may be filled in by an answer that comes after it opens.
  // A date field takes the focus once more as its value changes, which is no move.
  form.addEventListener('focusin', ({ target }) => {
    if (target !== focused) note()
    focused = target
  })
  form.addEventListener('input', ({ target }) => touched.add(target as Control), true)

  const edited = (): Control[] =>
    [...touched].filter((control) => !control.matches(transient) && valueOf(control) !== before.get(control))

  const isFarOff = ({ type, value }: Control): boolean =>
    type === 'date' && Math.abs(daysBetween(utcDay(Date.now()), value)) >= aboutAYearInDays

  return {
    /** A part that keeps what was typed outside its fields says so with `data-unsaved`. */
    areUnsaved: (): boolean => edited().length > 0 || form.querySelector('[data-unsaved]') !== null,

    /** The likely slips: whatever is marked `data-doubt`, and a date typed a year or so from today. */
    doubts: (): string[] => [
      ...[...form.querySelectorAll<HTMLElement>('[data-doubt]')].map(({ innerText }) => innerText.trim()),
      ...edited()
        .filter((control) => isFarOff(control) && !control.matches('[data-any-date]'))
        .map(({ value }) => `${shortDay(value)} is about a year or more from today.`),
    ],

    forget(): void {
      touched.clear()
      note()
    },
  }
}
