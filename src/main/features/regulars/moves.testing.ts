/** For the random walk: each call, how often it comes up, and its input. */
export default function moves(dice) {
  const { upTo, chance, pick, column, name, regularId, oldLine, valueOf } = dice

  return {
    'regulars.create': [1, () => ({ name: `${name()} ${upTo(99)}`, lineIds: chance() ? [oldLine()] : [] })],
    'regulars.claim': [1, () => ({ regularId: regularId(), lineIds: [oldLine()] })],
    'regulars.release': [1, () => ({ regularId: regularId(), lineIds: [oldLine()] })],
    'regulars.rename': [1, () => ({ regularId: regularId(), name: `${name()} ${upTo(99)}` })],
    'regulars.saveDetails': [
      1,
      () => ({ regularId: regularId(), phone: '555 0100', cardNumber: `${upTo(99)}`, division: '' }),
    ],
    'regulars.merge': [2, () => ({ keepId: regularId(), duplicateId: regularId() })],
    'regulars.undoMerge': [
      1,
      () => ({ regularId: pick(column('SELECT mergedIntoId FROM regulars WHERE mergedIntoId')) }),
    ],
    'regulars.erase': [
      1,
      async () => {
        const person = { regularId: regularId() }
        const { places = [] } = (await valueOf('regulars.places', person)) ?? {}
        return { ...person, places: places.flatMap(({ key, whyKept }) => (whyKept || chance() ? [] : key)) }
      },
    ],
  }
}
