/** Every call of a `testDesk`, read from the features' own declarations. */
export const declaredCalls = (desk) =>
  Object.entries(desk.features()).flatMap(([feature, { calls }]) =>
    Object.entries(calls).map(([name, call]) => ({ ...call, name: `${feature}.${name}` })),
  )
