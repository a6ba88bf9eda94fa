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
  // Tests wait on state, so a slow machine only takes longer.
  testTimeout: 120_000,
};
