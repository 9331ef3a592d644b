import { Module } from '@nestjs/common';
import { BookReader } from './book-reader';
import { CountingThreads } from './counting-threads';
import { JobSteps } from './job-steps';
import { PipelineSettings, readPipelineSettings } from './pipeline-settings';
import { PipelineController } from './pipeline.controller';
import { StepRunner } from './step-runner';
import { WorkFolders } from './work-folders';

@Module({
  controllers: [PipelineController],
  providers: [
    { provide: PipelineSettings, useFactory: readPipelineSettings },
    BookReader,
    CountingThreads,
    JobSteps,
    StepRunner,
    WorkFolders,
  ],
})
export class PipelineModule {}
