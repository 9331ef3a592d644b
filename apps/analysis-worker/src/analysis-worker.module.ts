import { Module } from '@nestjs/common';
import { BookReader } from './pipeline/book-reader';
import { EarlyCounts } from './pipeline/early-counts';
import { JobSteps } from './pipeline/job-steps';
import { pipelineSettings } from './pipeline/pipeline-settings';
import { PipelineController } from './pipeline/pipeline.controller';
import { StepRunner } from './pipeline/step-runner';
import { CountingThreads } from './pipeline/threads';
import { VersionsController } from './pipeline/versions.controller';
import { ResearchModule } from './research/research.module';

@Module({
  imports: [ResearchModule],
  controllers: [PipelineController, VersionsController],
  providers: [pipelineSettings, BookReader, CountingThreads, EarlyCounts, JobSteps, StepRunner],
})
export class AnalysisWorkerModule {}
