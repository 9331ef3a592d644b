import { Module } from '@nestjs/common';
import { AllMetrics } from './all-metrics';
import { Readiness } from './readiness';
import { SystemController } from './system.controller';

@Module({ controllers: [SystemController], providers: [Readiness, AllMetrics] })
export class SystemModule {}
