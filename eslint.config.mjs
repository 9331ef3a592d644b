import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const infrastructure = ['@nestjs/*', 'fastify', '@fastify/*', 'redis', 'amqp*', 'libsql'];
const pure = ['layer:rules', 'layer:runtime'];
const shared = [...pure, 'layer:contracts', 'layer:games'];

const layers = [
  { sourceTag: 'layer:rules', onlyDependOnLibsWithTags: pure, bannedExternalImports: infrastructure },
  { sourceTag: 'layer:contracts', onlyDependOnLibsWithTags: ['layer:rules'], bannedExternalImports: infrastructure },
  { sourceTag: 'layer:runtime', onlyDependOnLibsWithTags: [], bannedExternalImports: infrastructure },
  { sourceTag: 'layer:games', onlyDependOnLibsWithTags: shared, bannedExternalImports: infrastructure },
  { sourceTag: 'layer:platform', onlyDependOnLibsWithTags: shared },
  { sourceTag: 'layer:service', onlyDependOnLibsWithTags: [...shared, 'layer:platform'] },
  { sourceTag: 'layer:cli', onlyDependOnLibsWithTags: [...shared, 'layer:platform'] },
  { sourceTag: 'layer:web', onlyDependOnLibsWithTags: ['layer:rules', 'layer:contracts'] },
  { sourceTag: 'layer:composition', onlyDependOnLibsWithTags: ['layer:platform', ...shared] },
  { sourceTag: 'layer:harness', onlyDependOnLibsWithTags: [...shared, 'layer:platform', 'layer:harness'] },
];

const boundaries = (allow) => [
  'error',
  { allow, depConstraints: layers, checkDynamicDependenciesExceptions: ['@wordmill/.*'] },
];

const tests = ['**/*.spec.{ts,tsx}', '**/*.contract.ts', '**/testing/**', 'apps/e2e/**'];

export default defineConfig(
  { ignores: ['dist', 'coverage', '.nx', '**/fixtures/**'] },
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': boundaries([]),
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      // A loop that polls has its pause in its head: `for (; ; await sleep(50))`.
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      // Spreading a string gives code points, which is what a letter is here.
      '@typescript-eslint/no-misused-spread': ['error', { allow: ['string'] }],
      // Inner loops index typed arrays whose bounds they have just checked.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unnecessary-condition': ['error', { allowConstantLoopConditions: true }],
      // There are no enums, Nest means plain objects by its option classes, and these two take a third of the time.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      eqeqeq: 'error',
      'max-lines': ['error', { max: 400, skipBlankLines: true, skipComments: true }],
    },
  },
  {
    files: ['apps/standalone/**/*.ts'],
    rules: {
      '@nx/enforce-module-boundaries': boundaries(['@wordmill/gateway', '^@wordmill/.+-(service|worker)$']),
    },
  },
  {
    files: ['apps/web/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    // Tests read untyped JSON and need no annotations.
    files: tests,
    rules: {
      '@nx/enforce-module-boundaries': boundaries(['@wordmill/stack', '@wordmill/standalone']),
      '@typescript-eslint/explicit-module-boundary-types': 'off',
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-misused-spread': 'off',
      '@typescript-eslint/no-unsafe-argument': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
      '@typescript-eslint/no-unsafe-call': 'off',
      '@typescript-eslint/no-unsafe-member-access': 'off',
      '@typescript-eslint/no-unsafe-return': 'off',
      '@typescript-eslint/restrict-plus-operands': 'off',
      '@typescript-eslint/restrict-template-expressions': 'off',
    },
  },
  {
    // AssemblyScript has number types of its own, which its compiler checks.
    files: ['**/assembly/**/*.ts'],
    extends: [tseslint.configs.disableTypeChecked],
    rules: { 'no-loss-of-precision': 'off' },
  },
  { files: ['apps/web/public/*.js'], languageOptions: { globals: { self: 'readonly' } } },
  {
    files: ['**/*.{mjs,cjs}'],
    languageOptions: {
      globals: {
        process: 'readonly',
        console: 'readonly',
        URL: 'readonly',
        module: 'readonly',
        exports: 'writable',
        require: 'readonly',
      },
    },
  },
);
