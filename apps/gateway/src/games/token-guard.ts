import { type CanActivate, type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Access } from '../http/access';
import { tokenOf } from './game-access';

/** Turns a stranger away before the body of the request is read. */
@Injectable()
export class TokenGuard implements CanActivate {
  constructor(@Inject(Access) private readonly access: Access) {}

  canActivate(context: ExecutionContext): true {
    tokenOf(this.access.callerOf(context.switchToHttp().getRequest<FastifyRequest>()));
    return true;
  }
}
