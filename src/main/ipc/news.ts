import type { Features, Notice, WindowKind } from './call'
import type { Shell } from './shell'

/** Gathers what a transaction changed, and tells the windows only once it has committed. */
export function createNews(shell: Shell, features: () => Features) {
  let topics = new Map<string, Set<number>>()

  return {
    announce(topic: string, ...ids: number[]): void {
      topics.set(topic, new Set([...(topics.get(topic) ?? []), ...ids]))
    },

    discard(): void {
      topics = new Map()
    },

    /** Sends every window its notices, except `caller`, whose notices are returned instead. */
    publish(caller?: WindowKind): Notice[] {
      const published = topics
      topics = new Map()
      const forCaller: Notice[] = []
      for (const [feature, { events = {} }] of Object.entries(features())) {
        for (const [name, event] of Object.entries(events)) {
          const ids = published.get(event.topic)
          if (!ids) continue
          const notice = { name: `${feature}.${name}`, payload: event.payload([...ids]) }
          for (const window of event.windows) {
            if (window === caller) forCaller.push(notice)
            else shell.send(window, notice)
          }
        }
      }
      return forCaller
    },
  }
}

export type News = ReturnType<typeof createNews>
