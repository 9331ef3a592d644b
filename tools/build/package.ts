import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';

const ENTRY = 'libs/package/src/index.ts';
const OUTPUT = 'dist/package';
const TYPES = resolve(OUTPUT, 'types');
const IMPORT = /(?<=from |import\()(['"])(@wordmill\/|\.)([^'"]*)\1/g;

/** Writes the declarations of the entry and of whatever those import, with the workspace's aliases as relative paths. */
async function writeDeclarations(): Promise<void> {
  const { default: ts } = await import('typescript');
  const base: unknown = ts.readConfigFile('tsconfig.base.json', (path) => ts.sys.readFile(path)).config;
  const { options } = ts.parseJsonConfigFileContent(base, { ...ts.sys, readDirectory: () => [] }, resolve('.'));
  const emitting = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true, stripInternal: true };
  const program = ts.createProgram([ENTRY], {
    ...options,
    ...emitting,
    types: ['node'],
    rootDir: 'libs',
    outDir: TYPES,
  });

  const wanted = new Set([resolve(ENTRY)]);
  for (const source of wanted) {
    const write = (file: string, text: string): void => {
      const rewritten = text.replace(IMPORT, (_, quote: string, kind: string, rest: string) => {
        const found = ts.resolveModuleName(kind + rest, source, options, ts.sys).resolvedModule!.resolvedFileName;
        wanted.add(resolve(found));
        return `${quote}./${relative(dirname(source), found).replaceAll(sep, '/').replace(/\.ts$/, '')}${quote}`;
      });
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, rewritten);
    };
    const [problem] = program.emit(program.getSourceFile(source), write).diagnostics;
    if (problem) throw new Error(`${source}: ${ts.flattenDiagnosticMessageText(problem.messageText, '\n')}`);
  }
}

/** Builds what `import … from 'wordmill'` finds. It is one CommonJS file, so `import` and `require` share its classes. */
export async function buildPackage(): Promise<void> {
  rmSync(OUTPUT, { recursive: true, force: true });
  await build({
    entryPoints: [ENTRY],
    outfile: join(OUTPUT, 'index.js'),
    bundle: true,
    packages: 'external',
    platform: 'node',
    target: 'node20',
    logLevel: 'warning',
  });
  await writeDeclarations();
}
