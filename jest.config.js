const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', tsx: true },
    transform: { react: { runtime: 'automatic', importSource: 'preact' } },
  },
};

module.exports = {
  roots: ['<rootDir>/test'],
  globalSetup: '<rootDir>/test/e2e/support/global-setup.ts',
  testMatch: ['**/*.test.ts'],
  transform: { '\\.(tsx?|m?js)$': ['@swc/jest', swc] },
  // These ship as ES modules only.
  transformIgnorePatterns: ['/node_modules/(?!(three|preact)/)'],
  // Looking a global up through jest's sandbox is slow enough to dominate a search or a simulated match.
  sandboxInjectedGlobals: ['Math', 'Array', 'Object', 'Number', 'Int32Array', 'Uint8Array', 'Map', 'Set'],
  // Tests wait on state, so a slow machine only takes longer.
  testTimeout: 120_000,
};
