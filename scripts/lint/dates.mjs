const message =
  "Only src/shared/time makes a Date. It knows the centre's time zone, and a Date knows only the PC's."

/** Rules that keep days and times in one place. `Date.now()` makes no `Date`, and is allowed.
 * @type {import('eslint').Linter.RulesRecord} */
export const noDates = {
  'no-restricted-syntax': [
    'error',
    { selector: ":matches(NewExpression, CallExpression)[callee.name='Date']", message },
    { selector: "MemberExpression[object.name='Date'][property.name=/^(parse|UTC)$/]", message },
    { selector: "MemberExpression[object.name='Intl'][property.name='DateTimeFormat']", message },
    {
      selector:
        "CallExpression[callee.property.name='toLocaleString']:matches([arguments.length=0], [arguments.0.name='undefined'][arguments.0.type='Identifier'])",
      message: "Use numberText from shared/locale. A page's own locale is not the PC's regional format.",
    },
  ],
}
