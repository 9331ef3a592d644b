export { AnalysisWorkerModule } from './analysis-worker.module';
