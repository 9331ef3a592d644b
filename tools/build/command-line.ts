import { chmodSync, cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { entriesOf } from './servers';

const OUTPUT = 'dist/apps/cli';

/** What `crack` knows of English, which takes longer to learn than the command may take to start. */
async function writeLetterModel(): Promise<void> {
  const [{ LetterModel }, { englishFrequencies }] = await Promise.all([
    import('@wordmill/cipher'),
    import('@wordmill/lexicon'),
  ]);
  mkdirSync(OUTPUT, { recursive: true });
  writeFileSync(`${OUTPUT}/english-letters.bin`, LetterModel.learn([englishFrequencies()]).toBytes());
}

/**
 * Bundles the command line in parts, cut at each `import()`, so that a command loads only the code that it runs.
 * esbuild cuts only ES modules so, and Node takes longer to load those.
 */
export async function buildCommandLine(): Promise<void> {
  const { build } = await import('rolldown');
  for (const folder of [OUTPUT, 'dist/threads/cli']) rmSync(folder, { recursive: true, force: true });
  await build({
    input: Object.fromEntries(entriesOf('cli').map((entry) => [entry.out, entry.in])),
    platform: 'node',
    tsconfig: 'tsconfig.json',
    // Zod is some ninety files, of which sixty are translations that no command uses.
    external: (name) => !/^(?:\.|@wordmill\/|apps\/|zod$)/.test(name) && !isAbsolute(name),
    // No module of ours is imported for its effect, so a library's index brings in only what is asked of it.
    treeshake: { moduleSideEffects: false },
    output: { dir: 'dist', format: 'cjs', chunkFileNames: 'apps/cli/parts/[name].js' },
  });
  // A link that `npm link` made before this build must still run.
  chmodSync(`${OUTPUT}/main.js`, 0o755);
  cpSync('node_modules/zod/LICENSE', `${OUTPUT}/zod-licence.txt`);
  await writeLetterModel();
}
