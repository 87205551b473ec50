import type { Component } from 'svelte'
import BackupsBanner from './BackupsBanner.svelte'
import ClockBanner from './ClockBanner.svelte'
import ConsolesBanner from './ConsolesBanner.svelte'
import DemoBanner from './DemoBanner.svelte'
import SignInBanner from './SignInBanner.svelte'

/** What is there on every screen, such as a warning across the top. */
export const banners: readonly Component[] = [
  SignInBanner,
  BackupsBanner,
  ClockBanner,
  DemoBanner,
  ConsolesBanner,
]
