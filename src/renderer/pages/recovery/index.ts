import { mount } from 'svelte'
import { systemTimeZone } from '../../../shared/time'
import { centre } from '../../centre.svelte'
import { guardDoubleClicks } from '../../ui/input/double-clicks'
import { guardDoubleEnters } from '../../ui/input/double-enters'
import Recovery from './Recovery.svelte'
import '../../ui/styles/base.css'

// The chosen theme and the time zone are in the history, which cannot be read.
centre.timeZone = systemTimeZone()
document.documentElement.dataset.theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'

guardDoubleClicks()
guardDoubleEnters()
mount(Recovery, { target: document.body })
