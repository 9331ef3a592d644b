import { Controller, Header, Inject } from '@nestjs/common';
import { type AnswerOf, systemRoutes } from '@wordmill/contracts';
import { releaseVersion } from '@wordmill/runtime';
import { Registry } from 'prom-client';
import { Access } from '../access/access';
import { HttpSettings } from '../http/http-settings';
import { Serves } from '../http/serves';
import { AllMetrics } from './all-metrics';
import { Readiness } from './readiness';

@Controller()
export class SystemController {
  private readonly version = releaseVersion();

  constructor(
    @Inject(Access) private readonly access: Access,
    @Inject(HttpSettings) private readonly settings: HttpSettings,
    @Inject(Readiness) private readonly readiness: Readiness,
    @Inject(AllMetrics) private readonly allMetrics: AllMetrics,
  ) {}

  @Serves(systemRoutes.health)
  health(): AnswerOf<typeof systemRoutes.health> {
    return {
      status: 'alive',
      version: this.version,
      keyRequired: this.access.keyRequired,
      publicUrl: this.settings.WORDMILL_PUBLIC_URL,
      storageFull: this.readiness.storageFull,
    };
  }

  @Serves(systemRoutes.readiness)
  async ready(): Promise<AnswerOf<typeof systemRoutes.readiness>> {
    await this.readiness.check();
    return { status: 'ready' };
  }

  @Serves(systemRoutes.metrics)
  @Header('content-type', Registry.PROMETHEUS_CONTENT_TYPE)
  metrics(): Promise<string> {
    return this.allMetrics.text();
  }
}
