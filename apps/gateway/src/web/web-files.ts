import files from '@fastify/static';
import { builtFile } from '@wordmill/runtime';
import type { FastifyInstance } from 'fastify';

const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  // A chart is saved as a PNG by drawing its SVG as an image.
  "img-src 'self' blob:",
  "manifest-src 'self'",
  "worker-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Checked with the server at each visit, so that a new release shows at once. */
const PAGE = { maxAge: 0 };
/** An asset's name holds the hash of its content. */
const ASSET = { maxAge: '1y', immutable: true };
/** These keep their names from one release to the next. */
const NAMED_FILES = ['licences.txt', 'manifest.webmanifest', 'icon-192.png', 'icon-512.png', 'notifier.js'];

/** Serves what the build wrote to `dist/apps/web`. None of it is secret, so none of it needs the API key. */
export async function serveWebApp(fastify: FastifyInstance): Promise<void> {
  await fastify.register(files, {
    root: builtFile('apps', 'web'),
    serve: false,
    preCompressed: true,
    suppressWarning: true,
  });

  fastify.get('/', (_, reply) => reply.header('content-security-policy', PAGE_POLICY).sendFile('index.html', PAGE));
  for (const file of NAMED_FILES) fastify.get(`/${file}`, (_, reply) => reply.sendFile(file, PAGE));
  fastify.get<{ Params: { file: string } }>('/assets/:file', ({ params: { file } }, reply) => {
    if (/^\w[\w.-]{0,200}$/.test(file)) reply.header('vary', 'accept-encoding').sendFile(`assets/${file}`, ASSET);
    else reply.callNotFound();
  });
}
