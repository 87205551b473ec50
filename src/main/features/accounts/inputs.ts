import { z } from 'zod'
import { personName } from '../../../shared/inputs'

export const username = personName
  .refine((text) => text !== '', 'Type a username.')
  .refine((text) => [...text].length <= 20, 'A username is at most 20 characters.')

const password = z.string().max(200, 'A password is at most 200 characters.')

export const newPassword = (leastLength: number): z.ZodString =>
  password.min(leastLength, `A password needs at least ${leastLength} characters.`)

export const staffPassword = newPassword(8)
export const staffRole = z.enum(['attendant', 'manager'])

export const credentials = z.object({ username, password: password.min(1, 'Type the password.') })
export type Credentials = z.output<typeof credentials>
