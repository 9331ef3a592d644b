import { Global, Module } from '@nestjs/common';
import { Settings } from '@wordmill/platform';
import { Access } from './access';
import { EventStreams } from './event-streams';
import { HttpSettings, readHttpSettings } from './http-settings';

/** What the gateway's features share. */
@Global()
@Module({
  providers: [
    { provide: HttpSettings, useFactory: ({ HOST }: Settings) => readHttpSettings(HOST), inject: [Settings] },
    Access,
    EventStreams,
  ],
  exports: [HttpSettings, Access, EventStreams],
})
export class HttpModule {}
