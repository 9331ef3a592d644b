import { Global, Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { Access } from './access';
import { Keys } from './keys';
import { KeysController } from './keys.controller';
import { PrincipalGuard } from './principal.guard';

@Global()
@Module({
  controllers: [KeysController],
  providers: [Access, Keys, { provide: APP_GUARD, useClass: PrincipalGuard }],
  exports: [Access],
})
export class AccessModule {}
