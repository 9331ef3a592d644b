import { Module } from '@nestjs/common';
import { CipherModule } from './cipher/cipher.module';

@Module({ imports: [CipherModule] })
export class CipherServiceModule {}
