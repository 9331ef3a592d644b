import { run } from './start-servers';

/** Jest's global tear-down. */
export default async function tearDown(): Promise<void> {
  await run.afterAllTests?.();
}
