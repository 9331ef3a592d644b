import { Module } from '@nestjs/common';

// PLACEHOLDER
@Module({})
export class BooksModule {}
