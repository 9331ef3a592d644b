import { distributedPorts, launch } from '@wordmill/platform';
import { AnalysisWorkerModule } from './analysis-worker.module';

launch({ name: 'analysis-worker', modules: [AnalysisWorkerModule], ports: distributedPorts });
