import { hostname } from 'node:os';
import { collectDefaultMetrics, Counter, type CounterConfiguration, Registry } from 'prom-client';

/** A process's prom-client registry: `new Counter({ name: 'wordmill_…', help, registers: [metrics] })`. */
export type Metrics = Registry;
export const Metrics = Symbol('Metrics');

/** Bounds of a latency histogram, in seconds. */
export const LATENCY_BUCKETS = [0.001, 0.005, 0.025, 0.1, 0.5, 2, 10, 60];

/** Tells this process from the other replicas. */
export const REPLICA = `${hostname()}:${process.pid}`;

/** A registry that already reports the process's CPU, memory and event loop. */
export function openMetrics(): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  return registry;
}

/** A counter that several services add to. In one process they share the registry, and any of them may come first. */
export function sharedCounter(metrics: Metrics, definition: CounterConfiguration<string>): Counter {
  const known = metrics.getSingleMetric(definition.name);
  return known instanceof Counter ? known : new Counter({ ...definition, registers: [metrics] });
}
