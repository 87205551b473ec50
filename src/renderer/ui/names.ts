const firstOf = (name: string): string => name.split(' ')[0] ?? name

/** The first name alone, where that tells someone from the rest of `company`, which includes them. */
export function shortName(name: string, company: readonly { readonly name: string }[]): string {
  const isShared = company.filter((each) => firstOf(each.name) === firstOf(name)).length > 1
  return isShared || /\d$/.test(name) ? name : firstOf(name)
}
