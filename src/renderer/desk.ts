import { mount } from 'svelte'
import App from './App.svelte'
import { loadCentre } from './centre.svelte'
import { call } from './client.svelte'
import { floor } from './screens/lanes/floor.svelte'
import './ui/base.css'

void Promise.all([loadCentre(), floor.load()]).then(() => {
  mount(App, { target: document.body })
  return call('overhead.resume')
})
