import { mount } from 'svelte'
import '../ui/base.css'
import './lounge.css'
import Lounge from './Lounge.svelte'

mount(Lounge, { target: document.body })
