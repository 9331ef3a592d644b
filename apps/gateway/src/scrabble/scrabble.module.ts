import { Module } from '@nestjs/common';
import { ScrabbleController } from './scrabble.controller';

@Module({ controllers: [ScrabbleController] })
export class ScrabbleModule {}
