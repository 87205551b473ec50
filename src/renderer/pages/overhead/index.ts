import { mount } from 'svelte'
import { loadCentre } from '../../centre.svelte'
import { startPage } from '../../ui/start-page'
import '../../ui/styles/base.css'
import Overhead from './Overhead.svelte'

// A bright screen glares in a dim hall, so this one is dark whatever the desk's theme.
startPage(() => loadCentre('dark').then(() => mount(Overhead, { target: document.body })))
