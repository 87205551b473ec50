import { mount } from 'svelte'
import '../../ui/styles/base.css'
import './lounge.css'
import Lounge from './Lounge.svelte'

mount(Lounge, { target: document.body })
