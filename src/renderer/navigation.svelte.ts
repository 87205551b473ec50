import type { Component } from 'svelte'

/** What a screen is opened with, such as the visit to show. Each screen documents its own. */
export type ScreenParams = Readonly<Record<string, string | number>>

export type ScreenComponent = Component<{ params: ScreenParams }> | Component

/** The default export of `screens/<id>/screen.ts`, which is all that it takes to add a screen. */
export interface ScreenEntry {
  readonly title: string
  readonly icon: Component<{ size?: number }>
  /** Its place in the side bar. From 100 it sits at the foot. */
  readonly order: number
  /** Keeps a screen that is rarely used out of start-up. One that keys lead to is given directly. */
  readonly component: { load(): Promise<{ default: ScreenComponent }> } | ScreenComponent
}

let current = $state.raw<{ id: string; params: ScreenParams }>({ id: 'lanes', params: {} })

export const navigation = {
  get current() {
    return current
  },
  go(id: string, params: ScreenParams = {}): void {
    current = { id, params }
  },
}
