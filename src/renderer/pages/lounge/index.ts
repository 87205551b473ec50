import { mount } from 'svelte'
import { guardDoubleClicks } from '../../ui/input/double-clicks'
import '../../ui/styles/base.css'
import './lounge.css'
import Lounge from './Lounge.svelte'

guardDoubleClicks()
mount(Lounge, { target: document.body })
