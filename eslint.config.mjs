import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { builtinModules } from 'node:module';
import typescript from 'typescript-eslint';

const folder = (name) => ({
  regex: `^(\\.\\./)+${name}(/|$)`,
  message: `This folder may not import ${name}/.`,
});
const node = { regex: `^(node:.*|${builtinModules.join('|')})$`, message: 'Only main/ may use Node.' };
const electron = { regex: '^electron(/|$)', message: 'Only main/electron/ may import Electron.' };
const display = {
  regex: '^(three|howler|preact|gamepad\\.js)(/|$)',
  message: 'Only renderer/ draws and sounds.',
};
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

// Engines may differ in the last digit of any other Math function, and a replay would drift.
const EXACT_MATH = 'abs|ceil|clz32|floor|imul|max|min|round|sign|trunc';
const CLOCKS = [
  'Date',
  'performance',
  'setTimeout',
  'setInterval',
  'requestAnimationFrame',
  'crypto',
  'Intl',
];

export default typescript.config(
  { ignores: ['dist', 'release', 'coverage'] },
  js.configs.recommended,
  ...typescript.configs.strict,
  { files: ['*.js'], languageOptions: { sourceType: 'commonjs' } },
  {
    files: ['{main,renderer,shared,scripts}/**/*.{ts,tsx}'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx'] })],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      eqeqeq: 'error',
    },
  },
  { files: ['main/**'], rules: forbid(folder('renderer'), electron, display) },
  { files: ['main/electron/**'], rules: forbid(folder('renderer'), display) },
  { files: ['renderer/**'], rules: forbid(folder('main'), node, electron) },
  {
    files: ['shared/**'],
    rules: {
      ...forbid(folder('main'), folder('renderer'), node, electron, display),
      'no-restricted-globals': [
        'error',
        ...[...CLOCKS, 'globalThis'].map((name) => ({
          name,
          message: 'The rules know only ticks and seeds.',
        })),
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: `MemberExpression[object.name="Math"]:not([property.name=/^(${EXACT_MATH})$/])`,
          message: 'The rules use exact maths and the seeded generator.',
        },
        { selector: 'VariableDeclarator[init.name="Math"]', message: 'Name Math functions in full.' },
        { selector: '[operator=/^\\*\\*=?$/]', message: 'Engines approximate powers.' },
      ],
    },
  },
  {
    files: ['test/**'],
    rules: { '@typescript-eslint/no-explicit-any': 'off', '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
