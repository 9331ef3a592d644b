import type { FastifyReply } from 'fastify';

/** Marks a reply as a file to save (or to show, if `inline`). Any text is safe as the name. */
export function asDownload(reply: FastifyReply, fileName: string, type: string, inline = false): FastifyReply {
  const name = fileName.replace(/[\p{Cc}\p{Cs}"*/:<>?\\|]/gu, '_');
  const ascii = name.replace(/[^ -~]|%/gu, '_');
  const encoded = encodeURIComponent(name).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return reply
    .type(`${type}; charset=utf-8`)
    .header(
      'content-disposition',
      `${inline ? 'inline' : 'attachment'}; filename="${ascii}"; filename*=UTF-8''${encoded}`,
    );
}
