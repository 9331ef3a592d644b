import { Module } from '@nestjs/common';
import { PipelineModule } from './pipeline/pipeline.module';
import { ResearchModule } from './research/research.module';

@Module({ imports: [PipelineModule, ResearchModule] })
export class AnalysisWorkerModule {}
