import { Module } from '@nestjs/common';
import { LibraryModule } from './library/library.module';
import { LookupModule } from './lookup/lookup.module';

@Module({ imports: [LibraryModule, LookupModule] })
export class DictionaryServiceModule {}
