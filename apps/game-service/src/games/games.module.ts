import { Module } from '@nestjs/common';

// PLACEHOLDER
@Module({})
export class GamesModule {}
