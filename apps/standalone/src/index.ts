import { AnalysisWorkerModule } from '@wordmill/analysis-worker';
import { CipherServiceModule } from '@wordmill/cipher-service';
import { DictionaryServiceModule } from '@wordmill/dictionary-service';
import { GameServiceModule } from '@wordmill/game-service';
import { GatewayModule, httpApp } from '@wordmill/gateway';
import { embeddedPorts, type Plan } from '@wordmill/platform';

/** All five services in one process. */
export const standalone: Plan = {
  name: 'standalone',
  modules: [GatewayModule, DictionaryServiceModule, GameServiceModule, AnalysisWorkerModule, CipherServiceModule],
  ports: embeddedPorts,
  app: httpApp,
  // On a personal computer, idle memory matters more than a warm thread.
  defaults: { WORDMILL_WARM_SECONDS: '5' },
};
