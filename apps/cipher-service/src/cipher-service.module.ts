import { Module } from '@nestjs/common';
import { CipherController } from './cipher.controller';
import { Languages } from './languages';

@Module({ controllers: [CipherController], providers: [Languages] })
export class CipherServiceModule {}
