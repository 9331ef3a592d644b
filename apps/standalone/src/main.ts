import { AnalysisWorkerModule } from '@wordmill/analysis-worker';
import { CipherServiceModule } from '@wordmill/cipher-service';
import { DictionaryServiceModule } from '@wordmill/dictionary-service';
import { GameServiceModule } from '@wordmill/game-service';
import { GatewayModule, httpHost } from '@wordmill/gateway';
import { embeddedPorts, launch } from '@wordmill/platform';

// On a personal computer, idle memory matters more than a warm thread.
process.env['WORDMILL_WARM_SECONDS'] ||= '5';

launch({
  name: 'standalone',
  modules: [GatewayModule, DictionaryServiceModule, GameServiceModule, AnalysisWorkerModule, CipherServiceModule],
  ports: embeddedPorts,
  host: httpHost,
});
