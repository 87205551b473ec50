import { mount } from 'svelte'
import Recovery from './screens/backups/Recovery.svelte'
import './ui/base.css'

// The chosen theme is in the history, which cannot be read.
document.documentElement.dataset.theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'

mount(Recovery, { target: document.body })
