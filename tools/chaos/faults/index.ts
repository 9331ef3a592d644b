import { seededRandom, shuffled } from '@wordmill/kernel';
import { backgroundFaults } from './background';
import { brokerFaults } from './broker';
import type { Fault } from './fault';
import { kills } from './kills';
import { stops } from './stops';
import { storageFaults } from './storage';
import { uploadFaults } from './uploads';

export const FAULTS: readonly Fault[] = [
  ...kills,
  ...stops,
  ...brokerFaults,
  ...storageFaults,
  ...uploadFaults,
  ...backgroundFaults,
];

export const FAULTS_A_SEED = 2;

/** The faults of a seed, from 1. They are dealt from one shuffled pack after another, so that none is passed over. */
export function faultsOf(seed: number): Fault[] {
  return Array.from({ length: FAULTS_A_SEED }, (_, card) => {
    const place = (seed - 1) * FAULTS_A_SEED + card;
    return shuffled(FAULTS, seededRandom('pack', Math.floor(place / FAULTS.length)))[place % FAULTS.length]!;
  });
}
