import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { type CreateApp, listenError, type Log, Metrics, nestLog, Settings } from '@wordmill/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { drainerOf } from './drain';
import { guardHeadersOf, installGuards } from './guards';
import { type HttpSettings, readHttpSettings } from './http-settings';
import { admitNewcomersFirst } from './newcomers';
import { observeRequests, requestIdOf } from './observe-requests';
import { ProblemFilter, sendProblem } from './problems';
import { MAX_HEAD_BYTES, refuseUnreadable } from './unreadable-requests';
import { welcome } from './welcome';

// Above the longest `wait`, during which nothing is sent.
const SILENT_CONNECTION_MS = 15 * 60_000;

/** Nest sets its error handler after the routes, too late for them to pass it what the guards throw. */
class Adapter extends FastifyAdapter {
  override setErrorHandler(): ReturnType<FastifyAdapter['setErrorHandler']> {
    return this.instance;
  }
}

function adapterFor(settings: HttpSettings, log: Log): FastifyAdapter {
  const { WORDMILL_TRUST_PROXY } = settings;
  const onError = (error: unknown, request: FastifyRequest, reply: FastifyReply): void =>
    sendProblem(error, request, reply, log);
  const adapter = new Adapter({
    skipMiddie: true,
    genReqId: requestIdOf,
    trustProxy: WORDMILL_TRUST_PROXY.length > 0 && WORDMILL_TRUST_PROXY,
    connectionTimeout: SILENT_CONNECTION_MS,
    return503OnClosing: false,
    http: { maxHeaderSize: MAX_HEAD_BYTES },
    routerOptions: { maxParamLength: MAX_HEAD_BYTES },
    clientErrorHandler: refuseUnreadable,
    frameworkErrors: (error: unknown, request: FastifyRequest, reply: FastifyReply) =>
      onError(error, request, reply.headers(guardHeadersOf(request, settings))),
  });
  adapter.getInstance().setErrorHandler(onError);
  // A handler reads the body itself, after the guards and by its own contract.
  adapter.getInstance().removeAllContentTypeParsers();
  adapter.getInstance().addContentTypeParser('*', (_request, _body, done) => done(null));
  return adapter;
}

/** Runs the modules behind HTTP, and behind the bus too if any of them answers on it. */
export const httpApp: CreateApp = async (root, strategy, environment, log) => {
  const settings = readHttpSettings(environment);
  const adapter = adapterFor(settings, log);
  const options = { logger: nestLog(log), abortOnError: false, bodyParser: false };
  const app = await NestFactory.create<NestFastifyApplication>(root, adapter, options);
  const fastify = app.getHttpAdapter().getInstance();
  const { HOST } = app.get<Settings>(Settings);

  observeRequests(fastify, log, app.get(Metrics));
  await installGuards(fastify, settings);
  admitNewcomersFirst(fastify);
  app.useGlobalFilters(new ProblemFilter(log));
  app.connectMicroservice({ strategy });

  const start = async (): Promise<void> => {
    await app.init();
    await app.startAllMicroservices();
    await app.listen(settings.PORT, HOST).catch((error: unknown) => {
      throw listenError(error, HOST, settings.PORT, 'PORT');
    });
    process.stdout.write(`${welcome(HOST, (fastify.server.address() as AddressInfo).port, settings)}\n`);
  };
  return { app, start, drain: drainerOf(fastify) };
};
