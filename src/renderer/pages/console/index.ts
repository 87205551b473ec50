import './older-browsers'
import { mount } from 'svelte'
import { guardDoubleClicks } from '../../ui/input/double-clicks'
import '../../ui/styles/base.css'
import Console from './Console.svelte'
import './console.css'

guardDoubleClicks()
// Scanning another code while this page is open changes only the fragment.
addEventListener('hashchange', () => location.reload())
mount(Console, { target: document.body })
