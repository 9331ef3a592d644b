import type { INestApplicationContext } from '@nestjs/common';
import { SELF_DECLARED_DEPS_METADATA } from '@nestjs/common/constants';
import { ModuleRef, ModulesContainer } from '@nestjs/core';

/**
 * Fails the start if a constructor parameter lacks `@Inject`. The build emits no decorator metadata, so Nest would
 * pass `undefined` and the first request would fail instead.
 */
export function checkInjections(app: INestApplicationContext): void {
  for (const module of app.get(ModulesContainer).values()) {
    for (const { metatype, inject } of [...module.providers.values(), ...module.controllers.values()]) {
      // Nest makes its own ModuleRef by hand, and a factory lists what it needs.
      if (!metatype || inject || metatype.name === ModuleRef.name) continue;
      const declared = (Reflect.getMetadata(SELF_DECLARED_DEPS_METADATA, metatype) ?? []) as unknown[];
      if (declared.length < metatype.length) throw new Error(`${metatype.name} lacks an @Inject.`);
    }
  }
}
