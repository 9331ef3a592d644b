import { Module } from '@nestjs/common';
import { Arrivals } from './arrivals';
import { Catalogue } from './catalogue';

@Module({ providers: [Arrivals, Catalogue], exports: [Catalogue] })
export class LibraryModule {}
