import { applyDecorators, Catch, type RpcExceptionFilter, UseFilters } from '@nestjs/common';
import { Ctx, MessagePattern, Payload } from '@nestjs/microservices';
import type { Call, WorkQueue, PayloadOf, ReplyOf, RequestOf } from '@wordmill/contracts';
import { type Observable, throwError } from 'rxjs';
import type { Settings } from '../settings/settings';

/** The second argument of a call's handler. */
export interface CallContext {
  /** When the caller gives up, in milliseconds since 1970. */
  readonly deadline: number;
  /** For an `abandonable` call: aborts at the deadline, or when the client behind the call has gone. */
  readonly signal?: AbortSignal;
}

/** What a handler was declared for. */
export type Duty =
  | { readonly call: Call }
  | { readonly job: WorkQueue; readonly concurrency: (settings: Settings) => number };

/** A decorator that fits only a method of this type. */
type Decorates<Method> = <M extends Method>(
  target: object,
  key: string | symbol,
  descriptor: TypedPropertyDescriptor<M>,
) => void;

// Left alone, Nest turns every error into "Internal server error".
@Catch()
class KeepError implements RpcExceptionFilter {
  catch(error: unknown): Observable<never> {
    return throwError(() => error);
  }
}

// Nest hands a method the payload alone, unless its parameters are marked.
const takesPayloadAndContext: MethodDecorator = (target, key) => {
  Payload()(target, key, 0);
  Ctx()(target, key, 1);
};

function handles(pattern: string, duty: Duty): MethodDecorator {
  return applyDecorators(takesPayloadAndContext, MessagePattern(pattern, { duty }), UseFilters(new KeepError()));
}

/** Makes a controller's method the handler of a call. It gets the parsed request, and throws `Problem` to refuse. */
export function Answers<C extends Call>(
  call: C,
): Decorates<(request: RequestOf<C>, context: CallContext) => ReplyOf<C> | Promise<ReplyOf<C>>> {
  return handles(call.name, { call });
}

/** Makes a controller's method the worker of a job's queue. The same job may come twice; throwing sends it back. */
export function Works<J extends WorkQueue>(
  job: J,
  concurrency: (settings: Settings) => number,
): Decorates<(payload: PayloadOf<J>) => Promise<void>> {
  return handles(`job:${job.queue}`, { job, concurrency });
}
