import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'
import { noBackDoors } from './scripts/lint/back-doors.mjs'
import { noDates } from './scripts/lint/dates.mjs'
import { importDirection } from './scripts/lint/import-direction.mjs'

// No rule here needs type information, which keeps a full run to seconds. `npm run typecheck` has the types.
export default defineConfig(
  globalIgnores(['out', 'dist', '.node', 'test-results']),
  js.configs.recommended,
  typescript.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: { globals: globals.node },
    rules: {
      // On Windows, alert and confirm leave the page's text fields dead.
      'no-alert': 'error',
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    // The type check finds undefined names, and most maps and sets are not meant to be reactive.
    rules: { 'no-undef': 'off', 'svelte/prefer-svelte-reactivity': 'off' },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts', '**/*.testing.ts'],
    plugins: { lanedesk: { rules: { 'import-direction': importDirection } } },
    rules: { 'lanedesk/import-direction': 'error' },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: ['src/shared/time/**', '**/*.test.ts', '**/*.testing.ts'],
    rules: noDates,
  },
  {
    files: ['src/main/features/**/*.ts'],
    ignores: ['**/*.test.ts', '**/*.testing.ts'],
    rules: noBackDoors,
  },
  {
    files: ['bin/*.js', '**/*.cjs', 'e2e/support/**'],
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['e2e/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'waitForTimeout', message: 'Wait for what you expect.' },
      ],
    },
  },
)
