import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

export const { services, networks } = parse(readFileSync('docker-compose.yml', 'utf8'), { merge: true });
export const dockerfile = readFileSync('Dockerfile', 'utf8');
/** The services that run Wordmill's own image. */
export const ours = Object.keys(services).filter((name) => services[name].build);
export const withDefaults = (written: string) => written.replace(/\$\{\w+:-([^${}]*)\}/g, '$1');
