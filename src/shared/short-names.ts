const lettersOf = (text: string): string[] => [...text]
const initialOf = (word: string): string => (/^\d+$/.test(word) ? word : `${lettersOf(word)[0]}.`)

function cut(text: string, length: number): string {
  const letters = lettersOf(text)
  return letters.length <= length
    ? text
    : `${letters
        .slice(0, Math.max(1, length - 1))
        .join('')
        .trim()}…`
}

/** A word that says nothing of who is meant: a title, an article, or an initial. */
const isLeadIn = (word: string): boolean => /\.$|^(the|mrs?|ms|miss|dr|prof|team|family|\p{L})$/iu.test(word)

/** The ways to write a name that fit, the best first. */
function formsOf(name: string, length: number): string[] {
  const words = name.split(' ')
  const [first = '', last = ''] = [words[0], words[words.length - 1]]
  const end = initialOf(last)
  const shorter =
    words.length === 1
      ? []
      : isLeadIn(first)
        ? [words.slice(1).join(' '), cut(words.slice(1).join(' '), length)]
        : [`${first} ${end}`, `${initialOf(first)} ${last}`, `${cut(first, length - end.length - 1)} ${end}`]
  const tail = lettersOf(name)
    .slice(-Math.floor(length / 2))
    .join('')
  const bothEnds = cut(name, Math.ceil(length / 2)) + tail
  return [name, ...shorter, cut(name, length), bothEnds].filter((form) => lettersOf(form).length <= length)
}

/** Each name whole if it fits in `length` letters, or else shortened. No two come out the same. */
export function shortNames(names: readonly string[], length: number): string[] {
  const forms = names.map((name) => formsOf(name, length))
  const taken = new Set<string>()
  return names.map((name, index) => {
    const isOwn = (form: string): boolean =>
      form === name || names.every((other, at) => other === name || !forms[at]?.includes(form))
    const isNamesake = names.indexOf(name) < index
    let short = isNamesake ? undefined : forms[index]?.find(isOwn)
    for (let number = isNamesake ? 2 : 1; short === undefined || taken.has(short); number++) {
      short = `${formsOf(name, length - `${number}`.length - 1)[0]} ${number}`
    }
    taken.add(short)
    return short
  })
}

const givenAndSurname = /^(\p{Lu}[\p{L}-]*) \p{L}[\p{L}'’-]*$/u

/** For a screen that anyone can read. A person's surname is left off, unless that would confuse them with another. */
export function publicNames(names: readonly string[]): string[] {
  const bare = names.map((name) => {
    const given = givenAndSurname.exec(name.replace(/^./u, (letter) => letter.toUpperCase()))?.[1]
    return given && !isLeadIn(given) ? given : name
  })
  const isShared = (index: number): boolean => bare.filter((each) => each === bare[index]).length > 1
  return shortNames(
    names.map((name, index) => (isShared(index) ? name : (bare[index] ?? name))),
    20,
  )
}
