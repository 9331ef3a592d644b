import type { FactoryProvider, Provider, Type } from '@nestjs/common';
import { Environment } from './environment';
import { readSettings } from './settings';

function settingsProvidersOf(module: Type): FactoryProvider[] {
  const providers = (Reflect.getMetadata('providers', module) ?? []) as Provider[];
  const imports = (Reflect.getMetadata('imports', module) ?? []) as Type[];
  return [
    ...providers.filter((one): one is FactoryProvider => 'inject' in one && one.inject?.[0] === Environment),
    ...imports.flatMap(settingsProvidersOf),
  ];
}

/** Reads the settings of some modules without starting them, and gives their names. A bad one throws. */
export function checkSettings(modules: readonly Type[], environment: Environment): string[] {
  const names = new Set<string>();
  const watched = new Proxy(environment, { get: (all, name: string) => (names.add(name), all[name]) });
  readSettings(watched);
  for (const provider of modules.flatMap(settingsProvidersOf)) provider.useFactory(watched);
  return [...names];
}
