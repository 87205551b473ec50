import { defineConfig } from '@playwright/test'
import bench from '../bench/playwright.config'

export default defineConfig({ ...bench, testMatch: '*.shots.ts' })
