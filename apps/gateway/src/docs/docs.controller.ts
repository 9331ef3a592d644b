import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Controller, Get, Header } from '@nestjs/common';
import { openApiDocument } from '@wordmill/contracts';
import { releaseVersion } from '@wordmill/runtime';

// Every address is relative, so the page works under a proxy's sub-path and asks no other host for anything.
const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Wordmill API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="docs/viewer.css">
<main id="viewer"></main>
<script src="docs/viewer.js"></script>
<script src="docs/start.js"></script>
</html>`;

const START = `SwaggerUIBundle({
  url: new URL('openapi.json', location.href).href,
  dom_id: '#viewer',
  deepLinking: true,
  validatorUrl: null,
});`;

const POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

// This package carries Swagger UI's files without the install-time tracker of swagger-ui-dist.
function viewerFile(name: string): Promise<Buffer> {
  return readFile(join(dirname(require.resolve('@fastify/swagger-ui/package.json')), 'static', name));
}

@Controller()
export class DocsController {
  private document: string | undefined;

  @Get('openapi.json')
  @Header('content-type', 'application/json; charset=utf-8')
  openApi(): string {
    return (this.document ??= JSON.stringify(openApiDocument(releaseVersion())));
  }

  @Get('docs')
  @Header('content-type', 'text/html; charset=utf-8')
  @Header('content-security-policy', POLICY)
  page(): string {
    return PAGE;
  }

  @Get('docs/start.js')
  @Header('content-type', 'text/javascript; charset=utf-8')
  start(): string {
    return START;
  }

  @Get('docs/viewer.js')
  @Header('content-type', 'text/javascript; charset=utf-8')
  @Header('cache-control', 'max-age=86400')
  script(): Promise<Buffer> {
    return viewerFile('swagger-ui-bundle.js');
  }

  @Get('docs/viewer.css')
  @Header('content-type', 'text/css; charset=utf-8')
  @Header('cache-control', 'max-age=86400')
  styles(): Promise<Buffer> {
    return viewerFile('swagger-ui.css');
  }
}
