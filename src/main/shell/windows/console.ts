import type { Windows } from './open'

const [width, height] = [360, 680]

/** The demo's stand-in for a guest's phone. It stays in front of the desk, at its right edge. */
export function openConsoleWindow(windows: Windows): void {
  const desk = windows.get('desk')
  if (!desk) return
  windows.get('console')?.destroy()
  const bounds = desk.getBounds()
  const { window } = windows.create('console', {
    title: 'A guest’s phone',
    parent: desk,
    x: bounds.x + bounds.width - width - 16,
    y: bounds.y + Math.max(0, bounds.height - height - 48),
    width,
    height,
    useContentSize: true,
    backgroundColor: '#12171f',
  })
  window.show()
}
