import { buildOnce } from './build';
import { obtainPrograms } from './programs';

export default function globalSetup(): void {
  obtainPrograms();
  try {
    buildOnce();
  } catch (error) {
    // Tests of the rules can still run. Those that need the build try it again, and fail with its errors.
    console.error(`\n${(error as Error).message}`);
  }
}
