/**
 * A hurried hand. It is sent to the page as text and works there, since a sweep makes thousands of moves.
 * Its events go through the page's own listeners, and each lands on whatever is at its point on the screen.
 */
export function installHand() {
  const mouseTypes = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']
  const all = (selector, within = document) =>
    [...within.querySelectorAll(selector)].filter((one) => one.checkVisibility())
  const topDialog = () => [...document.querySelectorAll('dialog[open]')].at(-1)
  const onTop = () => topDialog() ?? document.querySelector('main')
  const nameOf = (element) =>
    (element.getAttribute('aria-label') ?? element.textContent).replace(/\s+/g, ' ').trim()
  const titleOf = (dialog) => dialog?.querySelector('h2')?.textContent ?? ''
  const isAsking = () => titleOf(topDialog()).startsWith('Discard')
  const test = async (name) => (await window.desk.call(`test.${name}`)).value

  /** Until a call has gone to main and back with nothing redrawn meanwhile. */
  async function settle() {
    let isChanged = true
    const observer = new MutationObserver(() => (isChanged = true))
    observer.observe(document.body, { childList: true, subtree: true })
    for (let round = 0; isChanged && round < 20; round++) {
      isChanged = false
      await window.desk.call('lounge.isOpen')
    }
    observer.disconnect()
  }

  async function until(find, failure) {
    for (const endMs = performance.now() + 30_000; !find(); await new Promise((go) => setTimeout(go, 10))) {
      if (performance.now() > endMs) throw new Error(failure())
    }
    return find()
  }

  /** Both halves are made at once, so that they are as close in time however slow the PC is. */
  function halvesOn(element) {
    element.scrollIntoView({ block: 'nearest' })
    const { x, y, width, height } = element.getBoundingClientRect()
    const [clientX, clientY] = [x + width / 2, y + height / 2]
    dispatchEvent(new PointerEvent('pointermove', { clientX: -100, clientY: -100 }))
    const half = (types, detail) => {
      const options = { clientX, clientY, detail, bubbles: true, cancelable: true }
      const events = types.map(
        (type) => new (type.startsWith('pointer') ? PointerEvent : MouseEvent)(type, options),
      )
      return (target = document.elementFromPoint(clientX, clientY)) =>
        events.forEach((event) => target?.dispatchEvent(event))
    }
    return [half(mouseTypes, 1), half([...mouseTypes, 'dblclick'], 2)]
  }

  const click = (element) => halvesOn(element)[0](element)

  function press(key) {
    const target =
      topDialog()?.contains(document.activeElement) === false ? topDialog() : document.activeElement
    target.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }))
  }

  function fill(field, text) {
    field.focus()
    field.value = [...(field.options ?? [])].find((option) => option.text.startsWith(text))?.value ?? text
    field.dispatchEvent(new InputEvent('input', { bubbles: true }))
    if (field.matches('select')) field.dispatchEvent(new Event('change', { bubbles: true }))
  }

  async function take(step) {
    if (step.key) return press(step.key)
    const [selector, wanted] = step.field
      ? ['input, textarea, select', step.field]
      : ['button:enabled, [role=option], label:has([type=radio])', step]
    const label = (one) => nameOf(step.field && !one.ariaLabel ? (one.labels[0] ?? one) : one)
    const choices = () => [...all(selector, onTop()), ...(topDialog() ? [] : all('nav button'))]
    const found = await until(
      () =>
        choices().find((one) =>
          wanted instanceof RegExp ? wanted.test(label(one)) : label(one).startsWith(wanted),
        ),
      () => `There is no “${wanted}” among: ${choices().map(label).join(' | ')}`,
    )
    if (step.field) fill(found, step.text)
    else click(found)
  }

  const sideBar = () => all('nav[aria-label=Screens] button')

  async function closeAll() {
    for (let round = 0; topDialog(); round++) {
      if (round > 20) throw new Error(`“${titleOf(topDialog())}” will not close.`)
      if (isAsking()) click(topDialog().querySelector('[type=submit]'))
      else press('Escape')
      await settle()
    }
  }

  /** Goes to a place afresh, and holds every call from then on. */
  async function goTo({ path: [screen, ...steps], isDialog }) {
    await closeAll()
    await test('release')
    for (const toast of all('[aria-label=Dismiss]')) click(toast)
    const before = document.querySelector('main h1')
    click(sideBar().find((button) => nameOf(button).startsWith(screen)))
    await closeAll()
    await until(
      () => ![null, before].includes(document.querySelector('main h1')),
      () => `${screen} did not open.`,
    )
    for (const step of steps) {
      await settle()
      await take(step)
    }
    if (isDialog) await until(topDialog, () => 'No dialog opened.')
    await settle()
    await test('hold')
    return onTop()
  }

  /** One of each name, and only the first few of a list, a sheet or a keypad. */
  function buttonsIn(place) {
    const counts = new Map()
    const isWithin = (key, most) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key) <= most
    return all('button:enabled', place).filter((button) => {
      const list = button.closest('tbody, ul, ol, [role=group], [role=listbox]')
      if (button.closest('nav, aside[aria-label=Demo], .toasts')) return false
      return (
        isWithin(nameOf(button).replace(/\d+/g, ''), 1) &&
        (!list || isWithin(list.parentElement.className + list.tagName, 3))
      )
    })
  }

  /** Tries something with each button, going back to the place only when the last one has left it. */
  async function withEachButton(place, prepare, attempt) {
    let root = await goTo(place)
    const names = buttonsIn(root).map(nameOf)
    for (const name of names) {
      const find = () => all('button:enabled', root).find((button) => nameOf(button) === name)
      while (topDialog() && topDialog() !== root && root.isConnected) {
        press('Escape')
        await settle()
      }
      if (onTop() !== root || !find()) root = await goTo(place)
      if (!(await prepare(root))) return
      if (find()) await attempt(find(), name, root)
    }
  }

  async function doubleClicks(place, steppers) {
    const faults = []
    await withEachButton(
      place,
      () => true,
      async (button, name) => {
        const [first, second] = halvesOn(button)
        const group = button.closest('[data-repeats]')
        const isStepper = group !== null && [button, group].some((one) => steppers.test(nameOf(one)))
        first(button)
        await settle()
        const arrived = new Set()
        const listening = new AbortController()
        for (const type of [...mouseTypes, 'dblclick']) {
          document.addEventListener(type, ({ target }) => arrived.add(target), {
            capture: true,
            signal: listening.signal,
          })
        }
        second()
        listening.abort()
        const [wrong] = [...arrived].filter((target) => !(isStepper && group.contains(target)))
        if (wrong)
          faults.push(
            `the second half of a double click on “${name}” reached “${nameOf(wrong).slice(0, 40)}”`,
          )
      },
    )
    return faults
  }

  const typedFields = (root) =>
    all('textarea, input:is(:not([type]), [type=text], [type=tel], [type=number])', root).filter(
      (field) => !field.matches(':disabled, [readonly], [data-transient], [data-transient] *'),
    )

  async function typedAndLeft(place) {
    const faults = []
    let field, text

    async function type(root, index = 0) {
      field = typedFields(root)[index]
      if (!field) return false
      const isFigure = field.type === 'number' || ['numeric', 'decimal'].includes(field.inputMode)
      text = isFigure ? (field.defaultValue === '7' ? '8' : '7') : 'Zq'
      if (isFigure && field.value === text) text = '9'
      fill(field, text)
      await settle()
      return test('held')
    }

    /** It is still there, the desk is asking about it, or it was sent to be saved. */
    async function check(way) {
      await settle()
      const sent = JSON.stringify((await test('held')).map(({ input }) => input))
      if (!field.isConnected && !isAsking() && !sent.includes(text))
        faults.push(`${way} dropped what was typed`)
    }

    const leave = () => (place.isDialog ? press('Escape') : click(sideBar()[0]))
    if (!(await type(await goTo(place)))) return faults
    leave()
    await check(place.isDialog ? 'Esc' : 'the side bar')
    await withEachButton(place, type, async (button, name, root) => {
      click(button)
      // Taking a row out of a form is meant to drop what is in it.
      if (/^(Remove|Clear)/.test(name) && root.isConnected) await settle()
      if (!/^(Remove|Clear)/.test(name) || !root.isConnected) await check(`“${name}”`)
    })
    return faults
  }

  /** Every screen in the side bar with each of its tabs, and every panel of Settings. */
  async function screens() {
    await goTo({ path: ['Settings'] })
    await test('release')
    const panels = all('nav[aria-label=Settings] button').map((button) => ['Settings', nameOf(button)])
    const names = sideBar().map((button) => nameOf(button).replace(/ \d.*/, ''))
    const paths = []
    for (const name of names.slice(0, names.indexOf('Settings'))) {
      await goTo({ path: [name] })
      await test('release')
      await settle()
      paths.push(
        [name],
        ...all('main label:has([type=radio]:not(:checked))').map((tab) => [name, nameOf(tab)]),
      )
    }
    return [...paths, ...panels]
  }

  async function letGo() {
    await closeAll()
    await test('release')
  }

  window.hand = { screens, doubleClicks, typedAndLeft, letGo }
}
