import { mount } from 'svelte'
import Recovery from './Recovery.svelte'
import '../../ui/styles/base.css'

// The chosen theme is in the history, which cannot be read.
document.documentElement.dataset.theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'

mount(Recovery, { target: document.body })
