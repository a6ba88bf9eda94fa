import { auditCsv, auditJson, readBooks } from '../money/audit';
import { DEFAULT_DATA } from './play-options';

export async function audit(options: { data?: string; json?: boolean }): Promise<void> {
  const books = await readBooks(options.data ?? DEFAULT_DATA, (text) => console.error(`phalanx: ${text}`));
  process.stdout.write(options.json ? `${JSON.stringify(auditJson(books))}\n` : auditCsv(books));
}
