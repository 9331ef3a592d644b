import 'reflect-metadata';
import { Inject, Injectable, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { checkInjections } from './injections';

@Injectable()
class Needed {}

@Injectable()
class Careful {
  constructor(@Inject(Needed) readonly needed: Needed) {}
}

@Injectable()
class Forgetful {
  constructor(readonly needed: Needed) {}
}

@Module({})
class TestModule {}

const appOf = (...providers) =>
  NestFactory.createApplicationContext({ module: TestModule, providers }, { logger: false });

it('fails the start for a forgotten @Inject, and only then', async () => {
  const [good, bad] = [await appOf(Needed, Careful), await appOf(Needed, Forgetful)];
  expect(() => checkInjections(good)).not.toThrow();
  expect(() => checkInjections(bad)).toThrow('Forgetful lacks an @Inject.');
});
