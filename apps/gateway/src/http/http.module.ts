import { Global, Module } from '@nestjs/common';
import { Environment } from '@wordmill/platform';
import { EventStreams } from './event-streams';
import { HttpSettings, readHttpSettings } from './http-settings';

/** What the gateway's features share. */
@Global()
@Module({
  providers: [{ provide: HttpSettings, useFactory: readHttpSettings, inject: [Environment] }, EventStreams],
  exports: [HttpSettings, EventStreams],
})
export class HttpModule {}
