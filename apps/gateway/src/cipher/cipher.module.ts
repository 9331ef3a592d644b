import { Module } from '@nestjs/common';
import { CipherController } from './cipher.controller';

@Module({ controllers: [CipherController] })
export class CipherModule {}
