export const passwordHint = 'At least 8 characters.'

export const passwordsDiffer = { ok: false, message: 'The two passwords are not the same.' } as const
