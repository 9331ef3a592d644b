import { type CanActivate, createParamDecorator, type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import { mayAct, Problem, roleNeededBy } from '@wordmill/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { whenOver } from '../http/when-over';
import { Access, type Principal } from './access';

declare module 'fastify' {
  interface FastifyRequest {
    /** Absent on a public route. */
    principal?: Principal;
  }
}

function refusalOf({ role, token }: Principal, needed: string): Problem {
  if (role === undefined) {
    const detail =
      token === undefined ? 'Send the API key as "Authorization: Bearer <key>".' : 'That is not the API key.';
    return new Problem('unauthorized', detail);
  }
  const wanted = needed === 'owner' ? 'WORDMILL_API_KEY itself' : `a ${needed}'s key`;
  return new Problem('forbidden-role', `This needs ${wanted}, and yours is a ${role}'s.`, { role, needed });
}

/** Makes each request's principal, once and before its body is read, and holds it to the role that its route needs. */
@Injectable()
export class PrincipalGuard implements CanActivate {
  constructor(@Inject(Access) private readonly access: Access) {}

  canActivate(context: ExecutionContext): true | Promise<true> {
    if (context.getType() !== 'http') return true;
    const [request, reply] = context.getArgs<[FastifyRequest, FastifyReply]>();
    const { contract } = request.routeOptions.config;
    if (!contract || contract.access === 'public') return true;

    const admit = (principal: Principal): true => {
      request.principal = principal;
      const needed = roleNeededBy(contract);
      if (needed && !mayAct(principal.role, needed)) throw refusalOf(principal, needed);
      if (principal.key?.id !== undefined) {
        whenOver(
          reply,
          this.access.hold(principal, () => reply.raw.destroy()),
        );
      }
      return true;
    };
    const principal = this.access.principalOf(/^Bearer +(\S.*)$/i.exec(request.headers.authorization ?? '')?.[1]);
    return principal instanceof Promise ? principal.then(admit) : admit(principal);
  }
}

/** A handler's parameter: the request's `Principal`. */
export const Asker = createParamDecorator(
  (_: unknown, context) => context.switchToHttp().getRequest<FastifyRequest>().principal,
);
