import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

const SOURCE = 'apps/web';
const OUTPUT = 'dist/apps/web';
// The highest quality takes seconds, and saves a twentieth more.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));
}

function compress(file: string): void {
  const content = readFileSync(file);
  writeFileSync(`${file}.gz`, gzipSync(content));
  writeFileSync(`${file}.br`, brotliCompressSync(content, BROTLI));
}

/** Builds the web app into `dist/apps/web`. */
export async function bundleWeb(): Promise<void> {
  // Vite builds React's slow, talkative form under any other NODE_ENV.
  process.env['NODE_ENV'] = 'production';
  const { build } = await import('vite');
  await build({
    configFile: false,
    root: SOURCE,
    // Relative addresses work under any sub-path.
    base: './',
    logLevel: 'warn',
    resolve: { tsconfigPaths: true },
    build: {
      outDir: resolve(OUTPUT),
      emptyOutDir: true,
      // The content security policy allows no `data:` address.
      assetsInlineLimit: 0,
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1000,
      // Libraries mark modules with "use client", which means nothing where all of the app is in the browser.
      rolldownOptions: { checks: { moduleLevelDirective: false } },
      license: { fileName: 'licences.txt' },
    },
  });
  for (const file of filesUnder(OUTPUT)) if (/\.(js|css|txt)$/.test(file)) compress(file);
}
